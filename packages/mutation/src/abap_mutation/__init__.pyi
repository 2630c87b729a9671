from ._check import check_folder, check_task
from ._faulty import save_faulty
from ._report import Mutant, Report, Status, Verdict

__all__ = ["Mutant", "Report", "Status", "Verdict", "check_folder", "check_task", "save_faulty"]
