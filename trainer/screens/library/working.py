"""The importing screens still look here for these."""

from trainer.screens.working import Working as Working
from trainer.screens.working import ask as ask
from trainer.screens.working import write_verses as write_verses
