// What the operations that design maps say and ask about play.
#pragma once

#include <string>

#include "hexwright/api/terra/subject.hpp"
#include "hexwright/terra/design/fair.hpp"
#include "hexwright/terra/rules/rulebook.hpp"

namespace hexwright::api::terra_api {

/// From `factions`, `players`, `seed` and `evaluations`; and from `games`, or else `usual_games`.
terra::FairSearch read_fair_search(const Request& request, int usual_games);

/// Throws InputError unless every faction could play on the map.
void check_playable(const terra::Map& map);

/// By faction id: its title, home, shift and starting VP.
Json shifts_json(const terra::FactionVp& shifts);

/// Sets `estimate`, unless the map cannot be played, and gives it in words.
std::string add_estimate(Json& answer, const terra::Review& review);

/// Sets `spread` and `start_vp`, from a fresh play-test if the search has games to play, and else
/// from `estimate`. Gives them as text, and puts them in `printing`.
std::string add_handicaps(Json& answer, const Request& request, const terra::Map& map,
                          const terra::FairSearch& search, terra::Printing& printing);

/// `source` is a sentence on where they come from.
void print_start_vp(terra::Printing& printing, const terra::rules::StartVp& vp, std::string source);

/// The starting VP in a play-test's answer.
terra::rules::StartVp start_vp_in(const Json& playtest);

/// Such as "From 3500 games of 4 bots. No people have tested them."
std::string source_of(const Json& playtest);

}  // namespace hexwright::api::terra_api
