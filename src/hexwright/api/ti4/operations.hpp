// Twilight Imperium's operations, each with its fields, its result and its formats.
#pragma once

#include <vector>

#include "hexwright/api/operation.hpp"

namespace hexwright::api::ti4_api {

/// generate, score, convert and improve.
std::vector<Operation> map_operations();

Operation slices_operation();
Operation draft_operation();

/// Those that list the game's data.
std::vector<Operation> listing_operations();

/// Whether a request has any of the fields that only a new draft takes.
bool describes_new_draft(const Request& request);

}  // namespace hexwright::api::ti4_api
