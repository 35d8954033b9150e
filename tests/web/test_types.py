import pytest


@pytest.mark.slow
def test_the_client_passes_the_strict_type_check_against_the_spec(npm):
    npm("run", "check")
