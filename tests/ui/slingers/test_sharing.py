"""At a shared table, each player's own holster stays in front of them."""

from tests.engines.slingers.table import BO, hot, seat, slingers, wet
from tests.rooms.hall import Hall
from tests.ui.slingers.reading import under
from tests.ui.test_together import seated


def test_while_a_rival_plays_you_keep_your_holster_or_whatever_you_are_looking_through(tmp_path):
    hall = Hall(tmp_path / "tables")
    bo, ann = seated(hall, slingers(hot(name="Ember"), hot(), hot(name="Acid"), bo=seat(wet(name="Brine"))).match, BO)
    ann.look().play("throw 1 at 2")
    assert "Brine" in under(bo.hear(), "held", 1)
    bo.go_to("player", 1).press("enter")
    ann.look().play("throw 1 at 2")
    assert "Acid" in under(bo.hear(), "held", 1)
    assert "Brine" in under(bo.press("escape"), "held", 1)
    hall.close()
