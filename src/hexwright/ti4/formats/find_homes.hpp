// A map string writes homes and holes alike as 0, and may drop its last home. This tells them
// apart.
#pragma once

#include <vector>

#include "hexwright/ti4/formats/map_string.hpp"

namespace hexwright::ti4 {

/// A word for each position from the centre on, as far as the string goes.
using Words = std::vector<Word>;

bool fits_known_board(const Words& words);

/// The homes, in ascending order, where the words alone show them.
std::optional<std::vector<int>> plain_homes(const Words& words);

/// Throws InputError at `place` if the homes cannot be told.
ReadMap find_homes(const Words& words, const HomeHints& hints, const text::Place& place);

}  // namespace hexwright::ti4
