from solo.authoring import stock_phrases
from solo.narration.phrase_checks import phrase_faults


def test_good_phrases_pass():
    assert list(phrase_faults(stock_phrases())) == []
    assert list(phrase_faults({"act.cast.ember.at": ["{subject} {~flicks} a coal at {target}."]})) == []


def test_a_wrong_key_gets_the_nearest():
    assert dict(phrase_faults({"hti.cut": ["x"]}))["hti.cut"].endswith("Did you mean 'hit.cut'?")


def test_a_wrong_placeholder_gets_the_right_ones():
    fault = dict(phrase_faults({"hit.cut": ["{attacker} swings."]}))["hit.cut"]
    assert "never given a {attacker}" in fault
    assert "{actor}" in fault


def test_a_fixed_wording_cannot_be_replaced_in_silence():
    ((_, fault),) = phrase_faults({"describe.plan.wait": ["loitering"]})
    assert "cannot be replaced" in fault
