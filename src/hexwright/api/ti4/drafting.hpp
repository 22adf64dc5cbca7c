#pragma once

#include "hexwright/api/request.hpp"

namespace hexwright::api::ti4_api {

/// Makes a pool of slices, checks the one in `pool`, or assembles a map from those in `drafted`.
Json answer_slices(const Request& request);

}  // namespace hexwright::api::ti4_api
