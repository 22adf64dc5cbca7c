// The JSON that miltydraft exports of a draft, and AsyncTI4 of a game.
#pragma once

#include <optional>

#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"

namespace hexwright::ti4 {

bool is_site_json(std::string_view text);

// Each gives nothing for a text that is neither, and throws InputError.

/// AsyncTI4's map, or that of a finished draft with its players.
std::optional<ReadMap> read_json_map(const text::Source& source, const HomeHints& hints,
                                     const Lexicon& lexicon);

/// A draft's slices and factions.
std::optional<ReadPool> read_json_pool(const text::Source& source, std::optional<DraftKind> kind,
                                       const Lexicon& lexicon);

}  // namespace hexwright::ti4
