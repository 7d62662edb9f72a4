class Fuel(object):
    UNSPECIFIED = "FUEL_UNSPECIFIED"
    WOOD = "FUEL_WOOD"  # noqa
    swagger_types = {
    }

    attribute_map = {
    }
