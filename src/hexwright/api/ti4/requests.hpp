// Reads the fields that several Twilight Imperium operations share.
#pragma once

#include <string_view>
#include <vector>

#include "hexwright/api/request.hpp"
#include "hexwright/api/ti4/fields.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/template_file.hpp"
#include "hexwright/ti4/generate/recipe.hpp"

namespace hexwright::api::ti4_api {

inline constexpr int usual_players = 6;
inline constexpr ti4::Sets usual_sets{ti4::Set::base, ti4::Set::pok};

/// Nothing if the field is missing.
std::optional<ti4::Sets> read_sets(const Request& request);

/// The board of `layout`, or else of `players`; null if neither is given.
const ti4::Board* read_board(const Request& request);

/// A built-in one of the request's board, or a file.
ti4::Template read_template(const Request& request);

std::vector<int> read_positions(const Request& request, const ListField& field);
std::vector<ti4::Tile> read_tiles(const Request& request, const ListField& field);
std::vector<ti4::Pin> read_pins(const Request& request, const ListField& field);
ti4::HouseRules read_house_rules(const Request& request);

/// Seats the request's `factions`, if it names any.
void read_factions(const Request& request, ti4::Galaxy& galaxy);

/// With `players`, `homes` and `factions` applied.
ti4::ReadMap read_galaxy(const Request& request, const FileField& source = field::galaxy);

/// The positions of `lock`, which must hold systems.
ti4::PositionSet read_locks(const Request& request, const ti4::Galaxy& galaxy);

ti4::Recipe read_recipe(const Request& request, std::vector<std::string>& warnings);

}  // namespace hexwright::api::ti4_api
