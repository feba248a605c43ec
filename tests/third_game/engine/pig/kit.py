from tableref.engine.kit import Kit

from .host import PigHost, told
from .rules import Pig

KIT = Kit(rules=Pig, told=told, verbs=("throws", "holds"), host=PigHost)
