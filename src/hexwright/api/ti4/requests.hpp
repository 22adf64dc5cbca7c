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

/// With the request's own `tiles` and its `dialect`. It must outlive every tile read through it.
ti4::Lexicon read_lexicon(const Request& request);

/// Nothing if the field is missing.
std::optional<ti4::Sets> read_sets(const Request& request);

/// Those of `sets`, or else `usual`; and the own tiles, if there are any.
ti4::Sets sets_in_use(const Request& request, ti4::Sets usual = usual_sets);

/// The board of `layout`, or else of `players`; null if neither is given.
const ti4::Board* read_board(const Request& request);

/// A built-in one of the request's board, or a file.
ti4::Template read_template(const Request& request, const ti4::Lexicon& lexicon);

std::vector<int> read_positions(const Request& request, const ListField& field);
std::vector<ti4::Tile> read_tiles(const Request& request, const ListField& field,
                                  const ti4::Lexicon& lexicon);
std::vector<ti4::Pin> read_pins(const Request& request, const ListField& field,
                                const ti4::Lexicon& lexicon);
ti4::SliceLimits read_slice_limits(const Request& request, ti4::DraftKind kind);
ti4::HouseRules read_house_rules(const Request& request);

/// Seats the request's `factions`, if it names any.
void read_factions(const Request& request, ti4::Galaxy& galaxy, const ti4::Lexicon& lexicon);

/// One for each seat: these, with the request's `names` and `speaker_order`.
std::vector<ti4::Sitter> read_sitters(const Request& request, const ti4::Galaxy& galaxy,
                                      std::vector<ti4::Sitter> sitters = {});

/// With the fields of a given map applied. The lexicon gains a draft's own tiles.
ti4::ReadMap read_galaxy(const Request& request, ti4::Lexicon& lexicon,
                         const FileField& source = field::galaxy);

/// The positions of `lock`, which must hold systems.
ti4::PositionSet read_locks(const Request& request, const ti4::Galaxy& galaxy);

/// What `generate` is asked for.
struct Order {
  ti4::Recipe recipe;
  std::vector<ti4::Sitter> sitters;
  std::vector<std::string> warnings;
};
Order read_order(const Request& request);

}  // namespace hexwright::api::ti4_api
