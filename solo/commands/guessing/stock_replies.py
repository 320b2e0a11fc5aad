"""Stock phrases, most of them from other games, each with what serves for it here."""

from solo.commands.context import LineContext
from solo.commands.english.thesaurus import has_phrase, replies
from solo.commands.english.words import Words
from solo.errors import Refusal

# A pointer that begins with > is a command to give. The first cues count only as the whole line.
_ALONE = replies("""
    verbose brief superbrief terse
        At a terminal, `settings` has the narration's detail. `look` describes the place in full.
    script unscript record export
        All that happens is kept already. `journal` shows it, and `solo export` writes it to a file.
    about credits info version license amusing
        This is solo, a tabletop adventure for one. `goal` says what you came for, `help` how to play.
    xyzzy plugh plover frotz zork sudo
        Somewhere, in another game, something happens. `help` lists the words that work in this one.
    who group whoami full_score fullscore sc level levels effects affects
        > status
    worn objects
        > inventory
    summary clues
        > journal
    hints clue walkthrough solution huh what eh um umm uh er hmm hm idea ideas
        > hint
    clear cls redraw refresh scan my_turn our_turn is_it_my_turn is_it_our_turn
        > look
    menu main_menu new new_game
        `restart` begins this game again. For another, `quit` and run `solo`.
    retry try_again rematch replay play_again
        `undo` takes back a command, though the dice fall the same way, and `restart` begins the game again.
    fail lose
        The story goes on either way, though a failure may tick one of the `clocks`. `undo` takes it back.
    stop cancel pause abort nevermind never_mind forget_it brb
        Nothing is under way, and the game waits for you. `undo` takes back your last command, and `quit`
        leaves.
""")
_ANYWHERE = replies("""
    this_game
        This is solo, a tabletop adventure for one. `goal` says what you came for, `help` how to play.
    xp exp experience
        There are no experience points: levels come with the story. `status HERO` has the sheet.
    multiclass respec ability_score increase_my
        A hero grows by one choice at each level, which `level up` lists when it is due.
    inspiration action_surge hero_point
        Luck is the nearest thing here: see `rules luck`. `spells` lists each hero's abilities.
    turn_undead detect_magic wild_shape lay_on_hands divine_smite eldritch_blast magic_missile mage_hand
    counterspell dispel
        Nobody in the party can do that. `spells` lists what they can.
    spell_slot spell_slots cantrips prepare_spells
        > spells
    take_10 take_20 take_ten take_twenty passive_perception saving_throw
        A test is always rolled, when a choice or a blow calls for it. See `rules tests`.
    too_easy difficulty more_difficult hard_mode other_rules different_rules replay_with restart_with
    on_hard on_easy
        A game's foes and rules are set at its start, as in `solo play NAME --foes naive --rules facing`.
        Foes are naive, tactical or cunning.
    damage_dealt damage_done damage_taken kill_count statistics
        No tally is kept. `transcript all` retells every blow.
    encumbrance encumbered carrying_capacity carry_limit weight weigh
        Nothing weighs anything: a hero carries all that they take. `inventory` lists it.
    ranges
        > sheets
    too_hard too_difficult easier cheat god_mode wimpy
        `hint` suggests a move, `undo` takes one back, and in a fight `auto` plays the turn for you and
        `flee` leaves it.
    im_lost am_lost confused confusing dont_understand dont_get no_idea scared afraid tutorial how_to_play
    do_something
        Nothing happens until you type. An empty line lists good moves by number, `hint` picks one, and
        `undo` takes anything back.
    i_meant didnt_mean mistake take_that_back take_it_back go_back_a rewind whoops
        `undo` takes back your last command.
    hints_off hints_on off_hints off_the_hints colours colors dark_mode light_mode font
        At a terminal, `settings` lists all that can be set.
    stop_playing stop_the_game done_playing
        `quit` leaves, and `solo` brings you back to this moment.
    ^remind
        > goal
    pass_mean pass_do if_i_pass if_we_pass
        To pass at a question is to take none of what is offered, and spend nothing: the roll or the blow
        stands.
    what_we_know so_far
        > journal
""")
_IN_A_FIGHT = replies("""
    swap_places swap_with switch_places trade_places change_places swap_positions
        Two cannot change places in one order: `move` each in turn. A friend can be walked through.
    ^face facing rotate turn_around turn_left turn_right turn_to about_turn
        Nobody needs turning by hand. `look FOE` shows whom it is fighting, `flank FOE` gets round it, and
        `rules flanking` says what that gains.
    delay hold_action hold_my_action hold_his_action hold_her_action holds_his holds_her overwatch readies
        `ready` holds an action, where the rules allow it. `defend` waits on guard, and `end` lets the turn
        pass.
    sneak_attack surprise_attack
        `hide` or `flank FOE` first, and then `attack`: any edge is counted for you.
    power_attack called_shot reckless recklessly full_attack extra_attack offhand off_hand dual_wield
    two_hand two_handed two-handed both_hands grip for_the_head for_the_legs for_the_eyes for_his for_its
        A plain `attack FOE` is a hero's best blow. `spells` lists any special ones.
    twice two_times
        An order is one action. `again` repeats it, if there is another to spend.
    for_the_door for_the_exit to_the_exit
        `flee` makes for the nearest way out, and leaves the fight by it.
    nonlethal nonlethally non-lethal subdue knock_unconscious alive
        To take a foe alive, hurt it and then `demand` its surrender.
    improvise improvised
        `look` lists any stunts that the place offers; `shove`, `trip`, `grapple` and `disarm` need none.
    were_done im_done im_finished ^finished ^skip ^next thats_all thats_it your_turn their_turn wait_for
        `end` lets the turn pass to the enemy, and `defend` first puts a hero on guard.
    autofight auto_fight autobattle the_computer the_ai
        `auto` lets the AI play this turn, and `ai HERO` hands it a hero for good.
    spread_out scatter from_each_other
        Move each hero in turn, as in `move c3`. A name in front says who.
    go_first switch_hero switch_heroes switch_character change_character other_hero other_character
        Start an order with a hero's name to say who acts. `look` shows whose turn it is.
    special_ability special_move special_attack an_ability my_ability
        > spells
    aoe area_attack area_attacks area_of_effect
        `spells` lists each hero's powers, `inventory` their items, and `look NAME` what ground one covers.
    cant_see
        > look
    trap traps
        `search` looks for traps, `defuse` makes a known one safe, and `rules traps` has the rest.
    opportunity aoo
        > rules opportunity
    concentration
        > rules sustain
    formation form_up back_to_back regroup stick_together
        Move each hero in turn: `move SQUARE`, or `approach` and a friend's name.
    dont_want_to_fight not_fight stop_fighting
        `flee` leaves the fight, `surrender` gives it up, and `demand` asks a hurt foe to.
    side_with ally_with team_up fight_each_other
        Sides do not change, but you pick whom to `attack`, and `end` lets the others get on with it.
""")
_IN_A_SCENE = replies("""
    marching_order formation split_up split_the_party scout_ahead keep_watch take_watch
        The party goes everywhere together, and in no set order.
    for_traps secret_door secret_doors hidden_door hidden_doors
        Nothing is found by a general search: `examine` what you notice, and any test is rolled for you.
    initiative
        `fight` starts a fight with those in your way, and rolls for it.
    get_surprise have_surprise surprise_them
        > rules initiative
    gather_information ask_around
        `talk to` someone, and their topics are listed. `journal` keeps what you learn.
    autoexplore auto_explore
        `hint` names a way not yet tried, and `go to PLACE` walks to anywhere seen.
    use_luck spend_luck reroll re-roll
        Where the rules have Luck, it is spent on a test as in `choose 1 with luck`. See `rules luck`.
    retry second_try another_try try_twice
        A test has one try, unless the scene offers it again. Under `undo` the dice fall the same way.
    fails i_fail we_fail
        The story goes on either way, though a failure may tick one of the `clocks`, or start a fight.
    hungry thirsty starving
        Nobody needs to eat or drink. `look ITEM` says what a thing is good for.
    somewhere_to_sleep somewhere_to_rest place_to_sleep place_to_rest
        `rest long` works wherever it is safe, and says so if it is not. `rest short` takes a breather.
    hit_dice hit_die
        `rest short` spends hit dice.
    him_with_us her_with_us them_with_us him_along her_along them_along
        Nobody comes along. A prisoner stays here: `bind` ties one up, and `spare` lets one go.
    search_him search_her search_them frisk search_prisoner search_the_prisoner
        People are not searched. `look` lists any spoils, and `take all` takes them.
    split_the divide_the share_the
        The purse is shared. `give ITEM to HERO` passes a thing on.
    a_character new_character my_character create_character
        `hero NAME` makes a hero, before the story is under way. `classes` lists the kinds.
    a_map draw_map
        > map
    turn_around
        > look
""")


def line_for_stock_phrase(talk: LineContext, words: Words) -> str:
    """The command that serves for the words, or "". Raises Refusal if there is a pointer instead."""
    alone = "_".join(word for word in words if word not in ("on", "off", "game"))
    here = {"fight": _IN_A_FIGHT, "scene": _IN_A_SCENE}.get(talk.session.mode, {})
    found = [pointer for cues, pointer in _ALONE.items() if alone in cues.split()]
    found += [pointer for cues, pointer in (here | _ANYWHERE).items() if has_phrase(words, cues)]
    if found and not found[0].startswith(">"):
        raise Refusal(found[0])
    return found[0][2:] if found else ""
