// A map and its measures, as parts of answers.
#pragma once

#include <string_view>

#include "hexwright/api/members.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::api::terra_api {

std::string_view measure_name(terra::Measure measure);
char terrain_letter(terra::Terrain terrain);

/// The id, the link, and what is known of each site.
void link_members(Members<terra::Map> m);

/// Those, with the paper's requirements.
void coloured_members(Members<terra::Map> m);

void terms_members(Members<terra::Terms> m);

/// What a measure is called, and what it counts.
void measure_members(Members<terra::Measure> m);

void limit_members(Members<terra::Limit> m);

/// The rows, the metrics and the limits missed.
void review_members(Members<terra::Review> m);

/// The panel beside the published maps, the weak spots, the colours and the factions' counts.
void detail_members(Members<terra::Review> m);

}  // namespace hexwright::api::terra_api
