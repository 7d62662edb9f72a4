class StreamResultOfHeat(object):
    swagger_types = {
    }

    attribute_map = {
    }
