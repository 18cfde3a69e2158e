"""The game's clock in words: how near each player is to a Skill token, and who can end the game."""

from typing import NamedTuple

from potion_games.core.words import listed, plural
from potion_games.engines.explosion import scoring
from potion_games.engines.explosion.box import BIG_CLASS
from potion_games.engines.explosion.preview import (
    ExplosionSight,
    Goal,
    can_end_game,
    may_be_last_round,
    skill_goals,
    why_feats_go_unpaid,
)
from potion_games.ui.text import Line, Span, joined

_GOALS_SHOWN = 3


class Standing(NamedTuple):
    goals: list[Goal]
    """The nearest first."""
    can_end_game: bool
    unpaid: str
    """Why a feat would now earn nothing, if so."""

    def wordings(self) -> list[Line]:
        """For one row, the fullest first."""
        if self.unpaid or not self.goals:
            return [[("No Skill token left", "dim")]]
        if (nearest_goal := self.goals[0]).have >= nearest_goal.need:
            due = "Skill token at the turn's end", "Skill token due"
            texts = [*(f"{each}: {nearest_goal.counts}" for each in due), due[1]]
            return [[(text, "bold yellow")] for text in texts]
        goals = [[_fraction(goal)] for goal in self.goals[:_GOALS_SHOWN]]
        lists = [joined(goals[:count], ", ", "dim") for count in range(len(goals), 0, -1)]
        if self.can_end_game:
            warning, nearest = "bold warn", _fraction(self.goals[0])[0]
            whole: list[Line] = [[("Can end the game: ", warning), *each] for each in lists]
            short: list[Line] = [[(f"{nearest}: ends game", warning)], [("Can end the game", warning)]]
            return whole + short
        return [[("Skill ", "dim"), *each] for each in lists]

    def sentences(self) -> list[Line]:
        if self.unpaid:
            return [[(self.unpaid, "warn")]]
        goals = [[_fraction(goal), (f" ({goal.brewing} brewing)" * bool(goal.brewing), "dim")] for goal in self.goals]
        lines: list[Line] = [["Towards a Skill token: ", *joined(goals, ", "), "."]] if goals else []
        if self.can_end_game:
            lines.append([("Completing these tiles would bring on the last round.", "bold warn")])
        return lines


def _fraction(goal: Goal) -> Span:
    return f"{min(goal.have, goal.need)}/{goal.need} {goal.counts}", "bold yellow" if goal.within_a_turn else ""


def standings(sight: ExplosionSight) -> list[Standing]:
    enders, unpaid = can_end_game(sight), why_feats_go_unpaid(sight)
    return [Standing(skill_goals(sight, seat), seat in enders, unpaid) for seat in range(len(sight.view.names))]


def end_warning(sight: ExplosionSight) -> str:
    if enders := [sight.view.names[seat] for seat in can_end_game(sight)]:
        return f"{plural(len(enders), 'player') if enders[1:] else enders[0]} can end the game"
    return "May be the last round" if may_be_last_round(sight) else ""


def skill_rule(sight: ExplosionSight) -> list[Line]:
    view = sight.view
    many = [plural(scoring.MANY_POTIONS, "potion")] * (len(view.names) >= BIG_CLASS)
    feats = listed([f"{scoring.OF_A_KIND} potions of a kind", f"{scoring.DIFFERENT_KINDS} kinds", *many], "or")
    if view.countdown:
        late = "" if sight.engine.options.late_skill_tokens else " Feats after that earn nothing."
        left = f"{view.countdown} left. When they are gone, the round is finished and the game ends.{late}"
    else:
        left = why_feats_go_unpaid(sight) or "None is left, but at this table late feats still earn one."
    return [[("Skill token", "bold yellow"), f": {scoring.SKILL_TOKEN} points, for {feats}."], left]
