"""Steps that leave words out, or put them right, before any is given a part."""
