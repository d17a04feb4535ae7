"""The grader: were these the right words? Its word lists load only when first needed."""

from verses.grading.causes import explain as explain
from verses.grading.recitation import grade as grade
from verses.grading.recitation import retype as retype
from verses.grading.reference import grade_reference as grade_reference
from verses.grading.reference import unclear_reference as unclear_reference
from verses.grading.skips import split_grade as split_grade
from verses.grading.verdicts import Grade as Grade
from verses.grading.verdicts import Level as Level
from verses.grading.verdicts import Mark as Mark
from verses.grading.verdicts import Result as Result
from verses.grading.verdicts import Verdict as Verdict
from verses.grading.warming import warm_up as warm_up
