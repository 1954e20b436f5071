"""`master` with one model of a rival, to show what the others are worth.

ohhell arena benchmarks/strength/unread.py benchmarks/strength/people.py:counter

It changes the models for its whole process, so the other side must not be `master`.
"""

import numpy as np

from ohhell import bot
from ohhell.engine.rivals import beliefs, models

beliefs._WAYS[:] = np.eye(models.WAYS)[models.STRONG]
beliefs._LEANINGS[:] = np.eye(models.LEANINGS)[models.EVEN]

choose = bot("master", 0)
