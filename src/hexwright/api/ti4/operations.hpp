// Twilight Imperium's operations, one function each. docs/ti4-reference.md describes their answers.
#pragma once

#include "hexwright/api/request.hpp"

namespace hexwright::api::ti4_api {

Json generate_map(const Request& request);
Json score_map(const Request& request);
Json convert_map(const Request& request);
Json improve_map(const Request& request);

/// Makes a pool of slices, checks the one in `pool`, or assembles a map from those in `drafted`.
Json answer_slices(const Request& request);

/// Starts a draft or reads the one in `draft`, then takes back or makes picks.
Json answer_draft(const Request& request);

/// Those that only a new draft takes.
Fields new_draft_fields();
bool describes_new_draft(const Request& request);

// These list the game's data.
Json list_systems(const Request& request);
Json list_factions(const Request& request);
Json list_layouts(const Request& request);

/// All those of a board, or of every board; or the one that `template` names, to be saved.
Json list_templates(const Request& request);

}  // namespace hexwright::api::ti4_api
