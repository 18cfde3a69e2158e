from potion_games.engines.explosion.pieces import Ask, Potion
from tests.engines.explosion.table import ANN, BO, CY, explosion

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points
COMPLETE_WISDOM = ("place R 1 1", "place R 1 1", "place Y 1 2", "place Y 1 2")


def test_a_marble_goes_only_in_a_hole_of_its_colour():
    game = explosion(tiles=[WISDOM], hand="RRRB")
    game.refuses("place B 1 1", "takes red")
    game.refuses("place Y 1 2", "no yellow")
    game.play("place R 1 1", "place R 1 1").refuses("place R 1 1", "is full")
    assert game.holds("RB")


def test_hand_and_flask_are_one_supply():
    game = explosion(tiles=[WISDOM], hand="R", flasks=["RY"]).play("place R 1 1", "place R 1 1")
    assert (game.view.hand, game.player().flask) == ("", "Y")


def test_a_completed_tile_scores_returns_its_marbles_and_can_be_drunk_at_once():
    game = explosion(tiles=[WISDOM], hand="RRYY").play(*COMPLETE_WISDOM)
    assert game.score() == 5
    assert game.loose("R") == game.loose("Y") == 20
    assert game.play("drink wisdom", "take 1 1").score() == 5
    game.refuses("drink wisdom", "have drunk")


def test_up_to_three_marbles_are_kept_without_asking():
    game = explosion(hand="RB", flasks=["K"], picked=True).play("end")
    assert (game.player().flask, game.match.actor) == ("BKR", BO)


def test_the_overflow_is_discarded_and_the_flask_left_full():
    game = explosion(hand="RRB", flasks=["KK"], picked=True).play("end")
    assert sorted(game.moves()) == ["keep BKK", "keep BKR", "keep BRR", "keep KKR", "keep KRR"]
    assert game.play("keep BRR").player().flask == "BRR"
    assert game.loose("K") == 20


def test_a_choice_with_one_answer_is_made_and_logged():
    game = explosion(hand="RRRRR", picked=True).play("end")
    assert (game.player().flask, game.match.actor) == ("RRR", BO)
    assert game.log[-1] == "Ann put back 2 red: the flask was full."


def test_little_help_takes_one_marble_for_two_points_once_a_turn_and_explodes_nothing():
    game = explosion("YBRBK").play("help 1 3")
    assert game.holds("R")
    assert game.score() == -2
    game.refuses("help 1 1", "once a turn")
    assert game.play("pick 1 1").pass_turn().pass_turn().play("pick 2 1", "help 2 1").score() == -4


def test_new_tiles_come_from_the_stack_tops_at_the_end_of_the_turn():
    game = explosion(tiles=[WISDOM], hand="RRYY", picked=True).play(*COMPLETE_WISDOM)
    game.refuses("draw 2", "isn't a move")
    top = game.view.stacks[1].top
    assert game.play("end", "draw 2").player().burners[0].tile == top
    assert game.match.actor == BO


def test_the_third_potion_of_a_kind_earns_a_skill_token_once():
    game = explosion(shelf="love love", drunk="love")
    assert game.pass_turn().player().skill_tokens == 1
    assert game.view.countdown == 3
    assert game.pass_turn().pass_turn().player().skill_tokens == 1
    assert explosion(shelf="love love love love love love").pass_turn().player().skill_tokens == 1
    assert explosion(shelf="love love").pass_turn().player().skill_tokens == 0


def test_the_fifth_different_kind_earns_a_skill_token_once():
    assert explosion(shelf="love sands balm wisdom").pass_turn().player().skill_tokens == 0
    game = explosion(shelf="love sands balm wisdom abyssal")
    before = game.score()
    assert game.pass_turn().score() == before + 4
    assert explosion(shelf=" ".join(["love sands balm wisdom abyssal"] * 2)).pass_turn().player().skill_tokens == 1


def test_the_tenth_potion_earns_a_skill_token_with_five_players_or_more():
    ten = " ".join(["love sands balm wisdom abyssal"] * 2)
    assert explosion(players=4, shelf=ten).pass_turn().player().skill_tokens == 1
    assert explosion(players=5, shelf=ten).pass_turn().player().skill_tokens == 2


def test_no_token_is_earned_after_the_countdown_unless_the_boxed_rule_is_on():
    shelf = "love love love sands sands sands"
    assert explosion(shelf=shelf, skill_tokens=1).pass_turn().player().skill_tokens == 1
    assert explosion(shelf=shelf, skill_tokens=1, late_skill_tokens=True).pass_turn().player().skill_tokens == 2


def test_the_log_says_when_a_feat_goes_unpaid_and_which_option_would_pay():
    log = explosion(shelf="love love love sands sands sands", skill_tokens=1).pass_turn().log
    [unpaid] = [line for line in log if line.startswith("Ann had 3 of Sands, but no Skill token was left.")]
    assert "late_skill_tokens" in unpaid


def test_an_empty_countdown_ends_the_game_when_the_round_is_finished():
    game = explosion(players=3, shelf="love love love", skill_tokens=1).pass_turn().pass_turn()
    assert game.match.actor == CY
    result = game.pass_turn().match.result
    assert (result.winners, result.ending) == ((ANN,), "skill tokens")
    assert result.scores == (4 + 4 + 5 + 4, 0, 0)
    assert dict(result.breakdown) == {"Potions": (13, 0, 0), "Skill tokens": (4, 0, 0)}


def test_running_out_of_tiles_ends_the_game_too():
    game = explosion(tiles=[WISDOM], hand="RRYY", picked=True, skill_tokens=99)
    state = game.match.state
    last, *rest = [tile for stack in state.stacks for tile in stack]
    state.stacks = [(last,), (), (), (), ()]
    state.players[BO] = state.players[BO]._replace(shelf=tuple(Potion(tile, True) for tile in rest))
    game.play(*COMPLETE_WISDOM, "end")
    assert game.view.last_round
    assert game.pass_turn().match.result.ending == "tiles"


def tied_game(*tracks):
    game = explosion(*tracks, players=3).play("wrap-up").pass_turn()
    return game.play("help 5 1").pass_turn().pass_turn()


def test_tied_players_each_make_one_pick_and_the_most_marbles_wins():
    game = tied_game("YBRBK", "KYYRYB")
    assert (game.view.prompt.ask, game.match.actor) == (Ask.TIEBREAK, ANN)
    assert game.play("pick 1 3").match.actor == CY
    result = game.play("pick 2 4").match.result
    assert (result.winners, result.scores) == ((CY,), (0, -2, 0))


def test_a_second_tie_is_a_shared_win():
    assert tied_game("YBRBK", "KYRYB").play("pick 1 3", "pick 2 3").match.result.winners == (ANN, CY)


def test_mandragora_fills_any_layer_but_then_the_whole_of_it():
    game = explosion(tiles=[WISDOM], hand="MMMRY", sixth_student=True).play("place M 1 1", "place Y 1 2")
    game.refuses("place R 1 1", "must be finished with it")
    game.refuses("place M 1 2", "Mandragora can't join")
    assert game.play("place M 1 1").player().burners[0].placed == ("MM", "Y")


def test_a_wild_fills_any_hole_and_commits_no_layer():
    game = explosion(tiles=[WISDOM], hand="WWMR", sixth_student=True).play("place W 1 1", "place W 1 2")
    assert game.play("place R 1 1", "place M 1 2").score() == 5
    assert game.loose("W") == 2
