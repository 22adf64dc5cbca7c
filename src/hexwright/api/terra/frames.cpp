#include "hexwright/api/terra/frames.hpp"

#include <algorithm>
#include <array>

#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/terra/show/game_log.hpp"
#include "hexwright/terra/show/piece_words.hpp"

namespace hexwright::api::terra_api {
namespace {

namespace rules = terra::rules;

std::vector<std::string> codes_of(EnumSet<rules::Space> spaces) {
  std::vector<std::string> codes;
  spaces.for_each([&](rules::Space space) { codes.emplace_back(rules::space_codes[space]); });
  return codes;
}

void goods_members(Members<rules::Goods> m) {
  m.named("Income", "What a player would get in the next round");
  m("coins", &rules::Goods::coins, "Coins");
  m("workers", &rules::Goods::workers, "Workers");
  m("priests", &rules::Goods::priests, "Priests");
  m("power", &rules::Goods::power, "Power");
}

void holdings_members(Members<Holdings> m) {
  using rules::Player;
  const auto favours = [](const Player& player) {
    std::vector<std::string> codes;
    player.favours.for_each([&](rules::Favour tile) { codes.push_back(terra::code_of(tile)); });
    return codes;
  };
  const auto bonus = [](const Player& player) {
    return player.bonus == rules::Bonus::none ? std::nullopt
                                              : std::optional(terra::code_of(player.bonus));
  };
  const auto homes = [](const Player& player) {
    std::string letters;
    if (player.home != terra::Terrain::water) letters += terrain_letter(player.home);
    player.unlocked.for_each([&](terra::Terrain colour) { letters += terrain_letter(colour); });
    return letters;
  };
  const auto spade_cost = [](const Player& player) {
    return terra::goods_text(player.faction->spade_cost[player.digging]);
  };
  const auto actions_used = [](const Player& player) { return codes_of(player.used); };
  m.named("Holdings", "What a player has");
  m("vp", &Player::vp, "Victory points");
  m("coins", &Player::coins, "In hand");
  m("workers", &Player::workers, "In hand");
  m("priests", &Player::priests, "In hand");
  m(
      "power",
      [](auto& player) {
        return std::array{player.bowls.first, player.bowls.second, player.bowls.third};
      },
      "In each bowl");
  m("cults", &Player::cults, "On fire, water, earth and air");
  m("shipping", &Player::shipping, "The level");
  m("digging", &Player::digging, "The level");
  m("towns", &Player::towns, "Those founded");
  m("homes", homes, "The letters of the terrains that the player builds on now");
  m("bonus", bonus, "The bonus tile");
  m("favours", favours, "The favour tiles");
  m("passed", &Player::passed, "In this round");
  m("income", &Holdings::income, goods_members, "From buildings, favours and the bonus tile");
  m("spade_cost", spade_cost, "What a spade costs now, in words; empty if they buy none");
  m("built", &Player::built, "Dwellings, trading posts, temples, strongholds and sanctuaries");
  m("keys", &Player::keys, "Towns' keys that have yet to open the top of a cult");
  m("network", &Holdings::network, "The most buildings that are connected");
  m("pass_vp", &Holdings::pass_vp, "What passing now would give");
  m("place", &Holdings::place_in_order, "In the order of turns, from 0");
  m("actions_used", actions_used, "Those of its own, in this round");
}

void building_members(Members<BuildingOnHex> m) {
  m.named("Building", "A building on the board");
  m("hex", &BuildingOnHex::hex, "In reading order from 0");
  m("seat", &BuildingOnHex::seat, "Its owner's, from 0");
  m("kind", &BuildingOnHex::kind, rules::building_codes, "As terra.snellman.net writes it");
  m("town", &BuildingOnHex::in_town, "Whether it is part of a town");
}

void bridge_members(Members<BridgeOnHexes> m) {
  m.named("Bridge", "A bridge on the board");
  m("from", &BridgeOnHexes::from, "The hex at one end");
  m("to", &BridgeOnHexes::to, "The hex at the other");
  m("seat", &BridgeOnHexes::seat, "Its owner's");
}

Holdings holdings_of(const rules::Game& game, rules::Seat seat) {
  const rules::Player& player = game.players[seat];
  Holdings holdings{
      player, lasting_income(game, player), network_size(game, player),
      static_cast<int>(std::find(game.order.begin(), game.order.end(), seat) - game.order.begin()),
      pass_vp(game, seat, player.bonus)};
  // The tile in hand has paid already, unless it was taken for the next round.
  if (player.bonus != rules::Bonus::none && (player.passed || game.round == 0)) {
    holdings.income += game.book->bonuses[player.bonus].income;
  }
  return holdings;
}

void add_supply(const rules::Game& game, Frame& frame) {
  frame.actions_taken = codes_of(game.used);
  for (const rules::Favour tile : rules::all_favours) {
    frame.supply.entries.emplace_back(terra::code_of(tile), game.favours_left[tile]);
  }
  for (const rules::TownTile tile : rules::all_town_tiles) {
    frame.supply.entries.emplace_back(terra::code_of(tile), game.towns_left[tile]);
  }
  game.free_bonuses.for_each([&](rules::Bonus tile) {
    frame.bonus_coins.entries.emplace_back(terra::code_of(tile), game.bonus_coins[tile]);
  });
  for (const rules::Track track : rules::all_tracks) {
    std::vector<int>& free = frame.priest_spaces.emplace_back();
    for (int space = 0; space < std::ssize(game.book->priest_spaces); ++space) {
      if (game.priest_spaces_taken[track].has(space)) continue;
      free.push_back(game.book->priest_spaces[space]);
    }
  }
}

void entrant_members(Members<rules::Setup::Entrant> m) {
  using Entrant = rules::Setup::Entrant;
  m.named("Seat", "A player at the table");
  m("faction", &Entrant::faction, faction_id, "Its id");
  m.all_of(&Entrant::faction, faction_members);
  m("start_vp", &Entrant::start_vp, "What it started on");
  m("ability", &Entrant::faction, terra::ability_text, "In words");
  m("stronghold", &Entrant::faction, terra::stronghold_text, "What that gives, in words");
}

/// A favour, a town tile or a power action.
struct Piece {
  std::string tile;
  std::string text;
};

void piece_members(Members<Piece> m) {
  m.named("Tile", "A tile or an action");
  m("tile", &Piece::tile, "As terra.snellman.net names it");
  m("text", &Piece::text, "What it gives");
}

std::vector<Piece> towns_in(const Laid& laid) {
  std::vector<Piece> towns;
  for (const rules::TownTile tile : rules::all_town_tiles) {
    const std::optional<rules::Option>& option = rules::rulebook().towns[tile].option;
    if (option && !laid.setup->options.has(*option)) continue;
    towns.push_back({terra::code_of(tile), terra::town_text(tile)});
  }
  return towns;
}

Piece favour_piece(rules::Favour tile) { return {terra::code_of(tile), terra::favour_text(tile)}; }

Piece power_action_piece(rules::Space space) {
  return {
      std::string(rules::space_codes[space]),
      terra::goods_text(rules::rulebook().spaces[space].cost) + " for " + terra::space_text(space)};
}

}  // namespace

Frame frame_of(const rules::Game& before, const rules::Game& game) {
  const rules::Land& land = *game.land;
  Frame frame{
      .round = game.round,
      .stage = terra::stage_text(game),
      .terrain = std::string(land.map().terrain.size(), terrain_letter(terra::Terrain::water))};
  for (rules::Site site = 0; site < land.size(); ++site) {
    frame.terrain[land.hex(site)] = terrain_letter(game.terrain[site]);
    const bool same =
        game.terrain[site] == before.terrain[site] && game.building[site] == before.building[site];
    if (!same) frame.changed.push_back(land.hex(site));
  }
  for (rules::Seat seat = 0; seat < game.seats(); ++seat) {
    const rules::Player& player = frame.players.emplace_back(holdings_of(game, seat));
    player.buildings.for_each([&](rules::Site site) {
      frame.buildings.push_back(
          {land.hex(site), seat, game.building[site], player.in_towns.has(site)});
    });
  }
  for (const rules::Bridge& bridge : game.bridges) {
    frame.bridges.push_back({land.hex(bridge.from), land.hex(bridge.to), bridge.owner});
  }
  add_supply(game, frame);
  return frame;
}

Frame frame_of(const rules::Passage& passage) {
  Frame frame = frame_of(passage.before, passage.after);
  frame.stage = terra::stage_text(passage.before);
  frame.text = terra::passage_text(passage);
  if (!passage.is_automatic()) frame.seat = passage.seat();
  return frame;
}

void frame_members(Members<Frame> m) {
  m.named("Frame", "A move, and the position after it");
  m("round", &Frame::round, "0 before the first");
  m("stage", &Frame::stage, "Such as Round 3");
  m("seat", &Frame::seat, "Null for what happens by itself, such as income");
  m("text", &Frame::text, "The move in words");
  m("changed", &Frame::changed, "The hexes that it changed, in reading order from 0");
  m("terrain", &Frame::terrain, "A letter for each hex, with W for ice and O for a volcano");
  m("buildings", &Frame::buildings, building_members, "All of them");
  m("bridges", &Frame::bridges, bridge_members, "All of them");
  m("players", &Frame::players, holdings_members, "By seat");
  m("actions_taken", &Frame::actions_taken, "The power actions, in this round");
  m("supply", &Frame::supply, "The favour and town tiles that are left, by tile");
  m("bonus_coins", &Frame::bonus_coins, "The coins on each bonus tile that nobody holds");
  m("priest_spaces", &Frame::priest_spaces, "For each cult, the steps that its free spaces give");
}

void scoring_members(Members<rules::ScoringTile> m) {
  m.named("ScoringTile", "A round's scoring tile");
  m("tile", [](auto tile) { return terra::code_of(tile); }, "Such as SCORE3");
  m("text", terra::scoring_text, "What it pays for");
  m("reward", terra::reward_text, "What it gives when its round ends, unless that is the last");
}

void bonus_members(Members<rules::Bonus> m) {
  m.all_of([](auto tile) { return Piece{terra::code_of(tile), terra::bonus_text(tile)}; },
           piece_members);
}

void final_tile_members(Members<rules::FinalTile> m) {
  m(
      "tile", [](auto tile) { return rules::final_tile_codes[tile]; },
      "As terra.snellman.net names it");
  m("text", terra::final_tile_text, "What it pays for");
}

void laid_members(Members<Laid> m) {
  const auto bonuses = [](const Laid& laid) {
    std::vector<rules::Bonus> tiles;
    laid.setup->bonuses.for_each([&](rules::Bonus tile) { tiles.push_back(tile); });
    return tiles;
  };
  m.named("Laid", "What lies on the table all through a game");
  m("seats", [](auto& laid) { return laid.setup->seats; }, entrant_members, "From the first");
  m(
      "scoring", [](auto& laid) { return laid.setup->scoring; }, scoring_members,
      "The tile of each round");
  m(
      "final_tile", [](auto& laid) { return laid.setup->final_tile; }, final_tile_members,
      "That of Fire & Ice, or null");
  m("bonuses", bonuses, bonus_members, "Those in the game");
  m(
      "favours", [](auto&) { return transformed(rules::all_favours, favour_piece); }, piece_members,
      "All twelve");
  m("town_tiles", towns_in, piece_members, "Those in the game");
  m(
      "power_actions", [](auto&) { return transformed(rules::power_spaces, power_action_piece); },
      piece_members, "All six");
  m(
      "map", [](auto& laid) { return terra::to_bga(laid.land->map()); },
      "Letters with commas, a row on each line");
}

}  // namespace hexwright::api::terra_api
