class Note(dict):
    swagger_types = {
    }

    attribute_map = {
    }
