"""The handlers and the craft checks of CDS and the dictionary, for the harness."""

from typing import TYPE_CHECKING

from abap_eval import hookimpl

if TYPE_CHECKING:
    from abap_eval import CraftCheck, ObjectType

__all__: list[str] = []


@hookimpl
def register_object_types() -> "list[ObjectType]":
    from abap_eval_object_types._clas import ClassType
    from abap_eval_object_types._dcls import AccessControlType
    from abap_eval_object_types._ddla import AnnotationDefinitionType
    from abap_eval_object_types._ddls import ViewType
    from abap_eval_object_types._ddlx import MetadataExtensionType
    from abap_eval_object_types._doma import DomainType
    from abap_eval_object_types._dtel import DataElementType
    from abap_eval_object_types._fugr import FunctionGroupType
    from abap_eval_object_types._func import FunctionModuleType
    from abap_eval_object_types._intf import InterfaceType
    from abap_eval_object_types._msag import MessageClassType
    from abap_eval_object_types._prog import ProgramType
    from abap_eval_object_types._srvd import ServiceDefinitionType
    from abap_eval_object_types._stru import StructureType
    from abap_eval_object_types._tabl import TableType
    from abap_eval_object_types._ttyp import TableTypeType

    return [
        *(ClassType(), InterfaceType(), ProgramType(), FunctionGroupType(), FunctionModuleType(), MessageClassType()),
        *(TableType(), StructureType(), DataElementType(), DomainType(), TableTypeType()),
        *(
            ViewType(),
            AccessControlType(),
            MetadataExtensionType(),
            ServiceDefinitionType(),
            AnnotationDefinitionType(),
        ),
    ]


@hookimpl
def register_craft_checks() -> "list[CraftCheck]":
    from abap_eval import CraftCheck
    from abap_eval_object_types import _craft

    return CraftCheck.all_in(_craft)
