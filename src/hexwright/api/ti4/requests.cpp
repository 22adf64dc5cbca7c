#include "hexwright/api/ti4/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/formats/site_json.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::api::ti4_api {
namespace {

int read_position(std::string_view word, const Field& field) {
  const auto position = text::parse_integer(word);
  if (!position || *position < 0 || *position >= ti4::position_count) {
    throw field.error(
        text::in_quotes(word) + " is not a position",
        "use a number from 0, the centre; position 1 is north of it and rings run clockwise");
  }
  return static_cast<int>(*position);
}

std::vector<int> read_speaker_order(const Request& request, std::size_t seats) {
  const auto places = transformed(request[field::speaker_order], [](const std::string& word) {
    return static_cast<int>(
        std::clamp<std::int64_t>(text::parse_integer(word).value_or(0), 0, ti4::max_players + 1));
  });
  std::vector<int> each(seats);
  std::iota(each.begin(), each.end(), 1);
  if (places.empty() ||
      std::is_permutation(places.begin(), places.end(), each.begin(), each.end())) {
    return places;
  }
  throw field::speaker_order.error("this is not an order of the seats",
                                   fmt::format("give each of 1 to {} once", seats));
}

const ti4::Board& board_or_usual(const Request& request) {
  const ti4::Board* board = read_board(request);
  return board != nullptr ? *board : ti4::usual_board(usual_players, usual_sets);
}

/// A template or a map brings its own board, which `players` and `layout` may only confirm.
void check_same_board(const Request& request, const ti4::Galaxy& frame, const Field& source) {
  const auto homes = static_cast<int>(frame.positions_of(ti4::Kind::home).size());
  if (request[field::players].value_or(homes) != homes) {
    throw source.error(fmt::format("its board is for {} players", homes),
                       "ask for that many, or leave the number out");
  }
  const auto match = ti4::match_board(frame);
  if (request.has(field::layout) && (!match || match->board != read_board(request))) {
    throw source.error("its board is " + (match ? match->board->id : "a custom one"),
                       "ask for that layout, or leave it out");
  }
}

ti4::Recipe recipe_from_template(const Request& request, const ti4::Lexicon& lexicon,
                                 std::vector<std::string>& warnings) {
  const ti4::Template plan = read_template(request, lexicon);
  check_same_board(request, plan.frame, field::plan);
  if (const auto note = note_on_counts(plan)) warnings.push_back(*note);
  return ti4::recipe_for(plan);
}

ti4::Recipe recipe_from_map(const Request& request, ti4::Lexicon& lexicon, ti4::ReadMap& read) {
  if (request.has(field::plan)) {
    throw field::plan.error("a template and a map to start from each bring a board",
                            "give only one of them");
  }
  read = read_galaxy(request, lexicon, field::from);
  check_same_board(request, read.galaxy, field::from);
  ti4::Recipe recipe = ti4::recipe_for(read.galaxy);
  for (const int position : read_locks(request, read.galaxy)) {
    recipe.pins.push_back({position, read.galaxy[position].tile, true});
  }
  return recipe;
}

ti4::Recipe recipe_with_board(const Request& request, ti4::Lexicon& lexicon, ti4::Method method,
                              ti4::ReadMap& read) {
  if (request.has(field::from)) {
    if (method == ti4::Method::tiers) {
      throw field::method.error("tiers deals from a template, not from a map",
                                "use the search method");
    }
    return recipe_from_map(request, lexicon, read);
  }
  request.refuse({field::lock, field::homes, field::first_seat, field::dialect},
                 "there is no map that this could apply to", "give one with `from`");
  if (request.has(field::plan) || method == ti4::Method::tiers) {
    return recipe_from_template(request, lexicon, read.warnings);
  }
  return ti4::recipe_for(board_or_usual(request));
}

bool is_pool(const text::Source& source, const ti4::Lexicon& lexicon) {
  try {
    return ti4::read_pool(source, std::nullopt, lexicon).slices.size() >= ti4::min_drafters;
  } catch (const text::InputError&) {
    return false;
  }
}

ti4::ReadMap read_map_not_pool(const text::Source& source, const ti4::HomeHints& hints,
                               const ti4::Lexicon& lexicon) {
  try {
    return ti4::read_map(source, hints, lexicon);
  } catch (const text::InputError&) {
    if (ti4::is_site_json(source.bytes) || !is_pool(source, lexicon)) throw;
    throw text::InputError("this is a pool of slices, not a map", source.at(),
                           "draft it, or assemble a map from each seat's slice");
  }
}

void warn_of_idle_options(const Request& request, const ti4::Recipe& recipe,
                          std::vector<std::string>& warnings) {
  const bool searches = recipe.method == ti4::Method::search && recipe.mode != ti4::Mode::random;
  if (!searches && recipe.evaluations) {
    warnings.emplace_back("`evaluations` has no effect unless a search evens out the seats");
  }
  if (!searches && !recipe.heeds_peers) {
    warnings.emplace_back("`peers` has no effect unless a search evens out the seats");
  }
  if (recipe.wishing != ti4::Wishing::beside && !request.has(field::factions) &&
      !request.has(field::from)) {
    warnings.emplace_back("`wishes` has no effect without `factions`");
  }
  if (recipe.conflict && request.has(field::mode) && !recipe.piles &&
      (*recipe.conflict > 1) != (recipe.mode == ti4::Mode::conflictive)) {
    warnings.emplace_back("`mode` has no effect here, since `conflict` takes its place");
  }
  if (recipe.sets.has(ti4::Set::ds) && !recipe.sets.has(ti4::Set::us) &&
      !recipe.frame.sets().has(ti4::Set::ds)) {
    warnings.emplace_back("Discordant Stars has only factions, so it adds no system to the deal");
  }
}

}  // namespace

ti4::Lexicon read_lexicon(const Request& request) {
  return {request.has(field::tiles) ? ti4::read_tile_file(request[field::tiles]) : ti4::Catalogue(),
          request[field::dialect]};
}

ti4::Sets sets_in_use(const Request& request, ti4::Sets usual) {
  ti4::Sets sets = read_sets(request).value_or(usual);
  if (request.has(field::tiles)) sets.add(ti4::Set::own);
  return sets;
}

std::optional<ti4::Sets> read_sets(const Request& request) {
  if (!request.has(field::sets)) return std::nullopt;
  const std::string accepted = "use one or more of base, pok, te, ds and us";
  ti4::Sets sets;
  for (const std::string& name : request[field::sets]) {
    const auto set = ti4::named<ti4::Set>(text::to_lower(name), ti4::set_names);
    if (!set) throw field::sets.error(text::in_quotes(name) + " is not a set", accepted);
    sets.add(*set);
  }
  if (!sets.any()) throw field::sets.error("no set is chosen", accepted);
  return sets;
}

const ti4::Board* read_board(const Request& request) {
  const auto players = request[field::players];
  const auto layout = request[field::layout];
  if (!layout) {
    return players ? &ti4::usual_board(*players, read_sets(request).value_or(usual_sets)) : nullptr;
  }
  const ti4::Board& board = ti4::board_named(*layout);
  if (players && *players != board.players) {
    throw field::layout.error(
        fmt::format("board {} is for {} players, not {}", board.id, board.players, *players),
        "give only the layout, or only the players");
  }
  return &board;
}

ti4::Template read_template(const Request& request, const ti4::Lexicon& lexicon) {
  const Json* value = request.find(field::plan.name);
  const std::string name = value != nullptr && value->is_string()
                               ? request[WordField{field::plan}].value_or("")
                               : "default";
  const bool is_file =
      value != nullptr && (!value->is_string() || name.find_first_of("\r\n") != std::string::npos);
  return is_file ? ti4::read_template(request[field::plan], lexicon.catalogue)
                 : ti4::template_named(name, board_or_usual(request));
}

std::vector<int> read_positions(const Request& request, const ListField& field) {
  std::vector<int> positions;
  for (const std::string& word : request[field]) {
    positions.push_back(read_position(word, field));
  }
  return positions;
}

std::vector<ti4::Tile> read_tiles(const Request& request, const ListField& field,
                                  const ti4::Lexicon& lexicon) {
  std::vector<ti4::Tile> tiles;
  for (const std::string& word : request[field]) {
    tiles.push_back(ti4::read_tile(word, {.field = std::string(field.name)}, lexicon));
  }
  return tiles;
}

std::vector<ti4::Pin> read_pins(const Request& request, const ListField& field,
                                const ti4::Lexicon& lexicon) {
  std::vector<ti4::Pin> pins;
  for (const std::string& word : request[field]) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
      throw field.error(text::in_quotes(word) + " is not a position and a tile",
                        "write POSITION=TILE, as in 7=26");
    }
    if (pins.size() == ti4::position_count) {
      throw field.error("there are more of these than positions", "use each position once");
    }
    const int position = read_position(word.substr(0, equals), field);
    pins.push_back({position, ti4::read_tile(word.substr(equals + 1),
                                             {.field = std::string(field.name)}, lexicon)});
  }
  return pins;
}

ti4::SliceLimits read_slice_limits(const Request& request, ti4::DraftKind kind) {
  ti4::SliceLimits limits{ti4::shape_of(kind).usual_limits};
  const auto read_value = [&](const FieldOf<double>& field, double& limit) {
    if (request.has(field)) limit = request[field];
  };
  read_value(field::min_resources, limits.values.min_resources);
  read_value(field::min_influence, limits.values.min_influence);
  read_value(field::min_total, limits.values.min_total);
  read_value(field::max_total, limits.values.max_total);
  const auto read_count = [&](const FieldOf<std::optional<int>>& field, int& limit) {
    limit = request[field].value_or(limit);
  };
  read_count(field::min_planets, limits.min_planets);
  read_count(field::max_planets, limits.max_planets);
  read_count(field::min_tech, limits.min_tech);
  read_count(field::max_tech, limits.max_tech);
  read_count(field::max_trait, limits.max_one_trait);
  read_count(field::max_wormholes, limits.max_wormholes);
  read_count(field::min_legendaries, limits.min_legendaries);
  read_count(field::max_legendaries, limits.max_legendaries);
  limits.alike = request[field::alike];
  read_count(field::min_wormholes, limits.min_wormholes);
  return limits;
}

ti4::HouseRules read_house_rules(const Request& request) {
  ti4::HouseRules rules;
  for (std::size_t i = 0; i < ti4::house_rule_names.size(); ++i) {
    if (request[field::house_rules[i]]) {
      rules.add(static_cast<ti4::HouseRule>(i));
    }
  }
  return rules;
}

void read_factions(const Request& request, ti4::Galaxy& galaxy, const ti4::Lexicon& lexicon) {
  if (request.has(field::factions)) {
    ti4::seat_factions(galaxy, request[field::factions], lexicon.catalogue);
  }
}

std::vector<ti4::Sitter> read_sitters(const Request& request, const ti4::Galaxy& galaxy,
                                      std::vector<ti4::Sitter> sitters) {
  const std::vector<std::string> typed = request[field::names];
  sitters.resize(galaxy.seating().size());
  if (typed.size() > sitters.size()) {
    throw field::names.error(
        fmt::format("there are {} names for {} seats", typed.size(), sitters.size()),
        "give one for each, clockwise from seat 1");
  }
  for (std::size_t seat = 0; seat < typed.size(); ++seat) {
    if (typed[seat] != "-") sitters[seat].name = typed[seat];
  }
  std::vector<std::string> given = transformed(sitters, &ti4::Sitter::name);
  std::erase(given, "");
  ti4::check_names(given, {.field = std::string(field::names.name)});
  const std::vector<int> places = read_speaker_order(request, sitters.size());
  for (std::size_t seat = 0; seat < places.size(); ++seat) sitters[seat].speaks = places[seat];
  return sitters;
}

ti4::ReadMap read_galaxy(const Request& request, ti4::Lexicon& lexicon, const FileField& source) {
  const ti4::HomeHints hints{.players = request[field::players],
                             .homes = read_positions(request, field::homes)};
  ti4::ReadMap read = read_map_not_pool(request[source], hints, lexicon);
  lexicon.catalogue = read.catalogue.value_or(lexicon.catalogue);
  read.sitters.resize(read.galaxy.seating().size());
  if (const auto home = request[field::first_seat]) {
    if (read.galaxy[*home].kind != ti4::Kind::home) {
      throw field::first_seat.error(fmt::format("position {} is not a home", *home),
                                    "name the position of one");
    }
    std::rotate(read.sitters.begin(), read.sitters.begin() + seat_number(read.galaxy, *home) - 1,
                read.sitters.end());
    read.galaxy.fix_first_seat(*home);
  }
  read_factions(request, read.galaxy, lexicon);
  read.sitters = read_sitters(request, read.galaxy, read.sitters);
  constexpr std::size_t longest_origin = 100;
  read.origin = request[field::origin].value_or(read.origin);
  if (read.origin.size() > longest_origin) {
    throw field::origin.error("this is too long",
                              fmt::format("the limit is {} bytes", longest_origin));
  }
  read.origin = text::printable(read.origin);
  return read;
}

ti4::PositionSet read_locks(const Request& request, const ti4::Galaxy& galaxy) {
  ti4::PositionSet locked;
  for (const int position : read_positions(request, field::lock)) {
    if (galaxy[position].kind != ti4::Kind::system) {
      throw field::lock.error(fmt::format("position {} holds no system", position),
                              "lock only systems: homes and lanes never move");
    }
    locked.add(position);
  }
  return locked;
}

Order read_order(const Request& request) {
  ti4::Lexicon lexicon = read_lexicon(request);
  ti4::ReadMap read;
  const auto method = request[field::method];
  ti4::Recipe recipe = recipe_with_board(request, lexicon, method, read);
  if (!request.has(field::from)) read_factions(request, recipe.frame, lexicon);
  recipe.catalogue = lexicon.catalogue;
  recipe.wishing = request[field::wishes];
  recipe.heeds_peers = request[field::peers];
  recipe.method = method;
  recipe.sets = sets_in_use(request, recipe.sets);
  recipe.mode = request[field::mode];
  recipe.conflict = request[field::conflict];
  if (recipe.conflict && (method == ti4::Method::tiers || recipe.mode == ti4::Mode::random)) {
    throw field::conflict.error("only a search that balances can hold conflict at a figure",
                                "use the search method, in balanced or conflictive mode");
  }
  recipe.house_rules = read_house_rules(request);
  for (const ti4::Pin& pin : read_pins(request, field::pin, lexicon)) recipe.pins.push_back(pin);
  recipe.excluded = read_tiles(request, field::exclude, lexicon);
  recipe.required = read_tiles(request, field::require, lexicon);
  recipe.evaluations = request[field::evaluations];
  warn_of_idle_options(request, recipe, read.warnings);
  return {recipe, read_sitters(request, recipe.frame, read.sitters), read.warnings};
}

}  // namespace hexwright::api::ti4_api
