import pytest

from domain.places.names import is_known
from domain.places.regions import region_named, regions
from domain.places.resolver import Why, resolve


@pytest.mark.parametrize("name", regions())
def test_a_region_is_too_wide_for_a_stay_and_holds_known_places(name):
    assert resolve(name.removeprefix("the ")).why is Why.BROAD
    assert region_named(name.upper()) == name
    assert all(map(is_known, regions()[name]))
