// Picks and a host's changes, as people type them.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/ti4/draft/draft.hpp"

namespace hexwright::ti4 {

/// Makes the pick "slice 3", "seat 1", "speaker 2", "ban nekro", "faction sol" or just "sol". With
/// "Ann:" before it, it is refused unless it is Ann's turn. Throws InputError at `place`.
void make_pick(Draft& draft, std::string_view words, const text::Place& place);

/// As `make_pick` reads it.
std::string spell_pick(const Pick& pick, const Offer& offer);

/// An index into the offer's players. Throws InputError at `place`.
int player_named(std::string_view name, const Offer& offer, const text::Place& place);

/// "Bob=Robert". Throws InputError at `place`.
void rename_player(Draft& draft, std::string_view words, const text::Place& place);

}  // namespace hexwright::ti4
