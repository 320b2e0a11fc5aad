import pytest

from tests.tools.importing.fuzzing import SAMPLES, faults_after_damage


@pytest.mark.parametrize("sample", range(len(SAMPLES)))
def test_a_damaged_file_gives_an_error_or_content_that_loads(sample):
    results = {seed: faults_after_damage(SAMPLES[sample], seed) for seed in range(30)}
    assert {seed: faults for seed, faults in results.items() if faults} == {}
    assert list(results.values()).count([]) > 7
