// The operations that list the game's data.
#pragma once

#include "hexwright/api/request.hpp"

namespace hexwright::api::ti4_api {

Json list_systems(const Request& request);
Json list_layouts(const Request& request);

/// All those of a board, or of every board; or the one that `template` names, to be saved.
Json list_templates(const Request& request);

}  // namespace hexwright::api::ti4_api
