from .kiln import Kiln
