#include "hexwright/terra/rules/rulebook.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>

#include "embedded/terra_fire_and_ice_rules_json.hpp"
#include "embedded/terra_rules_json.hpp"

namespace hexwright::terra::rules {
namespace {

using Json = nlohmann::json;

/// Null where the key is missing, so that whatever the file leaves out reads as nothing.
const Json& part(const Json& object, std::string_view key) {
  static const Json nothing;
  const auto found = object.find(std::string(key));
  return found == object.end() ? nothing : *found;
}

int number(const Json& object, std::string_view key, int otherwise = 0) {
  const Json& value = part(object, key);
  return value.is_null() ? otherwise : value.get<int>();
}

template <std::size_t Size>
std::array<int, Size> numbers(const Json& list) {
  std::array<int, Size> values{};
  for (std::size_t i = 0; i < list.size(); ++i) values.at(i) = list[i];
  return values;
}

template <class Enum, std::size_t Size>
std::optional<Enum> coded(const Json& code, const EnumArray<Enum, std::string_view, Size>& codes) {
  if (code.is_null()) return std::nullopt;
  const auto found = std::find(codes.begin(), codes.end(), code.get<std::string>());
  if (found == codes.end()) return std::nullopt;
  return static_cast<Enum>(found - codes.begin());
}

template <class Tile>
const Json& tile_in(const Json& tiles, const char* prefix, Tile tile) {
  return tiles.at(prefix + std::to_string(index_of(tile) + 1));
}

Goods read_goods(const Json& json) {
  return {number(json, "C"), number(json, "W"), number(json, "P"), number(json, "PW"),
          number(json, "VP")};
}

PerBuilding<int> read_per_building(const Json& json) {
  PerBuilding<int> values;
  for (const Building kind : all_buildings) values[kind] = number(json, building_codes[kind]);
  return values;
}

Gift read_gift(const Json& json) {
  Gift gift{.goods = read_goods(json),
            .chosen_steps = number(json, "cult_step"),
            .spades = number(json, "spade"),
            .keys = number(json, "key"),
            .shipping = number(json, "shipping"),
            .carpet = number(json, "carpet"),
            .favours = number(json, "favour"),
            .bridges = number(json, "bridge"),
            .actions = number(json, "actions"),
            .workers_to_priests = number(json, "workers_to_priests"),
            .new_home = json.contains("new_home"),
            .sandstorm = json.contains("sandstorm"),
            .free_dwelling = json.contains("free_dwelling"),
            .free_trading_post = json.contains("free_tp")};
  for (const Track track : all_tracks) gift.steps[track] = number(json, track_codes[track]);
  return gift;
}

Ladder read_ladder(const Json& json) {
  return {.start = number(json, "start"),
          .top = number(json, "max", static_cast<int>(part(json, "vp").size())),
          .cost = read_goods(part(json, "cost")),
          .vp = numbers<5>(part(json, "vp"))};
}

std::array<Goods, 9> read_incomes(const Json& json) {
  const auto coins = numbers<9>(part(json, "C"));
  const auto workers = numbers<9>(part(json, "W"));
  const auto priests = numbers<9>(part(json, "P"));
  const auto power = numbers<9>(part(json, "PW"));
  std::array<Goods, 9> incomes;
  for (std::size_t built = 0; built < incomes.size(); ++built) {
    incomes[built] = {coins[built], workers[built], priests[built], power[built]};
  }
  return incomes;
}

/// Those under `one`, which is a code, and under `many`, which is a list of them.
EnumSet<Space> read_spaces(const Json& one, const Json& many = {}) {
  EnumSet<Space> spaces;
  const auto add = [&](const Json& code) {
    if (const auto space = coded(code, space_codes)) spaces.add(*space);
  };
  add(one);
  std::for_each(many.begin(), many.end(), add);
  return spaces;
}

/// Each of the two prices has one entry, whatever its unit.
ColourPrice read_colour_price(const Json& json) {
  if (json.is_null()) return {};
  return {json.at("plain").front(), json.at("home").front()};
}

SpadeUse read_spade_use(const Json& becomes) {
  if (becomes.is_null()) return SpadeUse::spade;
  if (becomes.empty()) return SpadeUse::nothing;
  return becomes.contains("cult_step") ? SpadeUse::cult_step : SpadeUse::token;
}

Terrain read_home(const std::string& word) {
  if (word == "ice") return Terrain::ice;
  return word == "volcano" ? Terrain::volcano : terrain_called(word).value_or(Terrain::water);
}

void read_abilities(const Json& always, const Json& stronghold, FactionRules& faction) {
  faction.per_spade = read_goods(part(always, "per_spade"));
  faction.per_bought_spade = read_goods(part(always, "per_bought_spade"));
  faction.per_town = read_goods(part(always, "per_town"));
  faction.fixed_spades = number(always, "fixed_spades");
  const Json& jump = part(always, "jump");
  faction.jump = number(jump, "skips");
  faction.jump_vp = number(jump, "VP");
  faction.jump_cost = read_goods(part(jump, "cost"));
  faction.sells_vp = always.contains("vp_to_coin");
  faction.river_towns = always.contains("river_town");
  if (const Json& thanks = part(always, "offer_taken"); !thanks.is_null()) {
    faction.thanks = thanks.contains("cult_step") ? Thanks::cult_step : Thanks::token;
  }
  faction.spade_use = read_spade_use(part(always, "spade_becomes"));
  faction.volcano_price = read_colour_price(part(always, "volcano_cost"));
  faction.unlock_price = read_colour_price(part(always, "unlock_cost"));
  faction.power_discount = number(always, "power_action_discount");
  faction.spaces = read_spaces(part(always, "action"));
  for (const Space space : power_spaces) faction.spaces.add(space);
  faction.forbidden = read_spaces({}, part(always, "forbidden_actions"));
  faction.stronghold = {
      .once = read_gift(part(stronghold, "once")),
      .per_spade = read_goods(part(stronghold, "per_spade")),
      .jump_cost = stronghold.contains("jump_cost") ? read_goods(part(stronghold, "jump_cost"))
                                                    : faction.jump_cost,
      .pass_vp_per_bridge = number(stronghold, "pass_vp_per_bridge"),
      .pass_vp_per_temple = number(part(stronghold, "pass_vp_each"), "TE"),
      .extra_priest_steps = number(stronghold, "extra_priest_steps"),
      .tokens_per_player = number(part(stronghold, "once_per_player"), "token_I"),
      .reuses_power_spaces = stronghold.contains("reuse_power_actions"),
      .spaces = read_spaces(part(stronghold, "action"), part(stronghold, "actions"))};
}

FactionRules read_faction(const Json& book, FactionId id) {
  const Json& json = part(part(book, "factions"), faction_ids[id]);
  const Json& start = part(json, "start");
  const auto bowls = numbers<3>(part(start, "power"));
  FactionRules faction{.id = id,
                       .home = read_home(json.at("terrain")),
                       .option = coded(part(json, "option"), option_codes),
                       .start = read_goods(start),
                       .bowls = {bowls[0], bowls[1], bowls[2]},
                       .cults = {numbers<4>(part(start, "cults"))},
                       .shipping = read_ladder(part(json, "shipping")),
                       .digging = read_ladder(part(json, "digging")),
                       .first_dwellings = number(json, "first_dwellings"),
                       .first_favours = number(start, "favour"),
                       .priest_limit = number(start, "priest_limit", max_priests),
                       .favours_per_temple = number(json, "favours_per_temple"),
                       .coins_per_vp = number(json, "coins_per_vp"),
                       .start_vp_2017 = number(part(book, "start_vp_2017"), faction_ids[id])};
  for (const Building kind : all_buildings) {
    const Json& building = part(part(json, "buildings"), building_codes[kind]);
    faction.cost[kind] = read_goods(part(building, "cost"));
    const Json& usual = part(part(book, "buildings"), building_codes[kind]);
    faction.power[kind] = number(building, "power", number(usual, "power"));
    faction.income[kind] = read_incomes(part(building, "income"));
  }
  const Json& prices = part(part(json, "digging"), "spade_cost");
  for (std::size_t level = 0; level < prices.size(); ++level) {
    faction.spade_cost.at(level) = read_goods(prices[level]);
  }
  read_abilities(part(json, "abilities"), part(json, "stronghold"), faction);
  return faction;
}

ScoringRules read_scoring(const Json& json) {
  const auto pays_for = [&](std::string_view event) {
    const Json& events = part(json, "event");
    const bool listed = std::find(events.begin(), events.end(), Json(event)) != events.end();
    return listed ? number(json, "vp") : 0;
  };
  ScoringRules tile{.spade_vp = pays_for("spade"),
                    .town_vp = pays_for("town"),
                    .track = coded(part(json, "track"), track_codes),
                    .per = number(json, "per"),
                    .reward = read_gift(part(json, "reward")),
                    .latest_round = number(json, "last_round", last_round),
                    .option = coded(part(json, "option"), option_codes)};
  for (const Building kind : all_buildings) tile.build_vp[kind] = pays_for(building_codes[kind]);
  return tile;
}

void read_tiles(const Json& json, Rulebook& book) {
  for (const Bonus bonus : all_bonuses) {
    const Json& tile = tile_in(part(json, "bonus_tiles"), "BON", bonus);
    book.bonuses[bonus] = {.income = read_goods(part(tile, "income")),
                           .space = coded(part(tile, "action"), space_codes),
                           .extra_shipping = number(tile, "extra_shipping"),
                           .pass_vp = read_per_building(part(tile, "pass_vp_each")),
                           .pass_vp_per_shipping = number(part(tile, "pass_vp_each"), "shipping"),
                           .option = coded(part(tile, "option"), option_codes)};
  }
  for (const Favour favour : all_favours) {
    const Json& tile = tile_in(part(json, "favour_tiles"), "FAV", favour);
    book.favours[favour] = {
        .copies = number(tile, "copies"),
        .gift = read_gift(part(tile, "gain")),
        .income = read_goods(part(tile, "income")),
        .space = coded(part(tile, "action"), space_codes),
        .town_power = number(tile, "town_power"),
        .build_vp = read_per_building(part(tile, "build_vp")),
        .pass_vp_by_trading_posts = numbers<5>(part(tile, "pass_vp_by_tp_count"))};
  }
  for (const TownTile town : all_town_tiles) {
    const Json& tile = tile_in(part(json, "town_tiles"), "TW", town);
    book.towns[town] = {.copies = number(tile, "copies"),
                        .gift = read_gift(part(tile, "gain")),
                        .option = coded(part(tile, "option"), option_codes)};
  }
  for (const ScoringTile tile : all_scoring_tiles) {
    book.scoring[tile] = read_scoring(tile_in(part(json, "scoring_tiles"), "SCORE", tile));
  }
}

Rulebook read_rulebook() {
  Json json = Json::parse(embedded::terra_rules_json);
  json.update(Json::parse(embedded::terra_fire_and_ice_rules_json), /*merge_objects=*/true);
  const Json& cult = part(json, "cult");
  Rulebook book{.town_power = number(part(json, "town"), "power"),
                .town_size = number(part(json, "town"), "buildings"),
                .priest_spaces = numbers<4>(part(cult, "priest_spaces")),
                .cult_prizes = numbers<3>(part(part(json, "final"), "cult")),
                .network_prizes = numbers<3>(part(part(json, "final"), "network"))};
  for (int step = 1; step <= cult_top; ++step) {
    book.power_up_to[step] =
        book.power_up_to[step - 1] + number(part(cult, "power_on_reaching"), std::to_string(step));
  }
  for (const FactionId id : all_factions) book.factions[id] = read_faction(json, id);
  for (const Building kind : all_buildings) {
    const Json& building = part(part(json, "buildings"), building_codes[kind]);
    book.buildings[kind] = {number(building, "supply"),
                            coded(part(building, "from"), building_codes).value_or(Building::none)};
  }
  for (const Space space : all_spaces) {
    const Json& action = part(part(json, "actions"), space_codes[space]);
    book.spaces[space] = {.shared = part(action, "use") == "shared",
                          .repeats = part(action, "use") == "repeat",
                          .cost = read_goods(part(action, "cost")),
                          .tokens = number(part(action, "cost"), "token"),
                          .gift = read_gift(part(action, "gain"))};
  }
  read_tiles(json, book);
  return book;
}

}  // namespace

const Rulebook& rulebook() {
  static const Rulebook book = read_rulebook();
  return book;
}

StartVp even_start_vp() {
  StartVp vp;
  vp.values.fill(usual_start_vp);
  return vp;
}

StartVp start_vp_of_2017() {
  StartVp vp;
  for (const FactionId id : all_factions) vp[id] = rulebook().factions[id].start_vp_2017;
  return vp;
}

}  // namespace hexwright::terra::rules
