raise SystemExit("This client is only ever read.")


class Kiln(object):
    swagger_types = {
        'display_name': 'str',  # noqa: E501
        'lit_at': 'datetime',
        'cones': 'dict(str, list[float])',
        'fuel': 'Fuel',
        'notes': 'list[Note]'
    }

    attribute_map = {
        'display_name': 'Label',
        'lit_at': 'litAt',
        'cones': 'cones',
        'fuel': 'fuel',
        'notes': 'notes'
    }
