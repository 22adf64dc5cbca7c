#include "hexwright/api/terra/fairness_members.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/map_report.hpp"
#include "hexwright/terra/show/playtest_report.hpp"

namespace hexwright::api::terra_api {
namespace {

using terra::Fairness;
using terra::Playtest;
using terra::bots::Showing;
using terra::rules::FactionId;

/// The factions of Fire & Ice are listed only for a table that has any.
template <class ValueOf>
auto by_faction(const Fairness& fairness, const ValueOf& value_of) {
  const std::span<const FactionId> all(terra::rules::all_factions);
  return keyed(
      fairness.lineup.has_new_factions() ? all : all.first(terra::rules::base_faction_count),
      terra::rules::faction_ids, value_of);
}

/// A figure of some games, or null if there were none.
auto if_played(search::Estimate Showing::* figure) {
  return [figure](const Showing& showing) {
    return showing.games > 0 ? &(showing.*figure).mean : nullptr;
  };
}

void margin_members(Members<Showing> m) {
  m("games", &Showing::games, "Those that it was in. With none, the other figures are null");
  m("margin", if_played(&Showing::margin), "The mean VP above the table's mean");
  m(
      "error", [](auto& showing) { return showing.margin.standard_error; },
      "Its standard error; null with fewer than two games");
}

void showing_members(Members<Showing> m) {
  m.named("Showing", "How a faction, a colour, a seat or a first dwelling did");
  m.all_of(margin_members);
  m("win_percent", if_played(&Showing::win_percent), "With ties split");
  m(
      "win_error", [](auto& showing) { return showing.win_percent.standard_error; },
      "Its standard error");
}

/// One faction on one map.
struct FactionResult {
  FactionId id{};
  std::optional<terra::bots::Handicap> handicap;
  Showing showing;
};

void shift_members(Members<FactionResult> m) {
  m.named("Shift", "What a map does for a faction. The figures are null if it does not play");
  m.all_of(&FactionResult::id, faction_members);
  m(
      "shift", [](auto& each) { return each.handicap ? &each.handicap->shift.mean : nullptr; },
      "Its strength here, less that on the original map with four random factions");
  m(
      "shift_error",
      [](auto& each) { return each.handicap ? each.handicap->shift.standard_error : std::nullopt; },
      "Its standard error; null while the games are too few to tell");
  m(
      "start_vp", [](auto& each) { return each.handicap ? &each.handicap->start_vp : nullptr; },
      "The official starting VP of 2017, less the shift");
}

void played_faction_members(Members<FactionResult> m) {
  m.named("PlayedFaction", "A faction in a play-test");
  m.all_of(&FactionResult::showing, showing_members);
  m.all_of(shift_members);
}

void stored_faction_members(Members<FactionResult> m) {
  m.named("StoredFaction", "A faction in a published map's stored games");
  m.all_of(&FactionResult::showing, margin_members);
  m.all_of(shift_members);
}

auto shifts_of(const Fairness& fairness) {
  return by_faction(
      fairness, [&](FactionId id) { return FactionResult{id, fairness.handicaps.factions[id]}; });
}

std::vector<FactionId> listed(terra::Factions factions) {
  std::vector<FactionId> list;
  factions.for_each([&](FactionId id) { list.push_back(id); });
  return list;
}

double spread_in(const Fairness& fairness) { return fairness.handicaps.spread.mean; }

/// What a result rests on, and its spread.
void basis_members(Members<Fairness> m) {
  m("games", &Fairness::games, "The games that it rests on; 0 for an estimate");
  m("players", [](auto& fairness) { return fairness.lineup.players; }, "In each game");
  m(
      "seated", [](auto& fairness) { return fairness.lineup.factions; }, faction_id,
      "The factions that had the first seats");
  m(
      "group", [](auto& fairness) { return listed(fairness.lineup.group); }, faction_id,
      "The factions that were drawn first, and that alone count in the spread");
  m(
      "fire_and_ice", [](auto& fairness) { return halves_of(fairness.lineup.fire_and_ice); },
      halves_names, "The part of the expansion that is on, or null");
  m("bot", &Fairness::skill, terra::bots::skill_names, "Who played");
  m("network", &Fairness::network, terra::bots::network_names, "The network that they used");
  m("spread", spread_in,
    "The standard deviation of the starting VP that the map needs, without the games' noise");
  m(
      "spread_error", [](auto& fairness) { return fairness.handicaps.spread.standard_error; },
      "Its standard error. Null while the games are too few to tell, and the spread then has their "
      "noise in it");
  m(
      "original_spread", [](auto& fairness) { return fairness.original_spread.mean; },
      "The original map's, at the same table");
}

void fairness_members(Members<Fairness> m) {
  m.named("Fairness",
          "How fair a map is at one table, from the longest play-test that is known, or else by "
          "the estimate. An estimate's spread allows for its own error");
  m("rank", &Fairness::rank, terra::rank_names, "Beside the original map at the same table");
  m("verdict", [](auto& fairness) { return terra::verdict_on(fairness); }, "The same in words");
  m("summary", terra::describe_spread, "Sentences with both spreads");
  m(
      "source", [](auto& fairness) { return terra::start_vp_of(fairness).source; },
      "Sentences on what the starting VP rest on");
  m.all_of(basis_members);
  m("factions", shifts_of, shift_members, "By faction id");
}

void estimate_members(Members<Fairness> m) {
  const auto own_spread = [](const Fairness& estimate) {
    return terra::bots::spread_of(estimate.handicaps.shifts(), estimate.lineup.counted());
  };
  m.named("Estimate", "What the empty map says of play");
  m("spread", own_spread,
    "That of these starting VP. Play shows a larger one, as `fairness` expects");
  m("error", &Fairness::typical_error, "How far a shift is typically off");
  m("summary", terra::describe_shifts, "Who should gain and lose most; it may be empty");
  m("caution", terra::estimate_caution, "How far to trust it");
  m("factions", shifts_of, shift_members, "By faction id");
}

struct HexResult : terra::bots::SiteFindings {
  terra::Hex hex = 0;
  std::string name;
};

std::vector<HexResult> hexes_of(const Playtest& playtest) {
  const terra::rules::Land& land = playtest.record.land;
  std::vector<HexResult> hexes;
  for (const terra::bots::SiteFindings& site : playtest.findings.sites) {
    const terra::Hex hex = land.hex(static_cast<terra::rules::Site>(hexes.size()));
    hexes.push_back({site, hex, land.map().name_of(hex)});
  }
  return hexes;
}

void hex_result_members(Members<HexResult> m) {
  m.named("HexFindings", "A land hex in a play-test");
  m("hex", &HexResult::hex, "In reading order from 0, counting all hexes");
  m("name", &HexResult::name, "Such as E7");
  m("built_percent", &HexResult::built_percent, "Games that ended with a building on it");
  m("contested_percent", &HexResult::contested_percent,
    "Games in which it was taken while a rival had it in reach");
  m("first_dwelling", &HexResult::first_dwelling, showing_members, "Of those who started on it");
}

auto site_names(std::vector<terra::rules::Site> terra::bots::Findings::* sites) {
  return [sites](const Playtest& playtest) {
    const terra::rules::Land& land = playtest.record.land;
    std::vector<std::string> names;
    for (const auto site : playtest.findings.*sites) {
      names.push_back(land.map().name_of(land.hex(site)));
    }
    return names;
  };
}

void liveliness_members(Members<terra::bots::Liveliness> m) {
  using terra::bots::Liveliness;
  const auto by_colour = [](const Liveliness& liveliness) {
    return keyed(terra::colours, terra::terrain_names,
                 [&](terra::Terrain colour) { return liveliness.power_by_colour[colour]; });
  };
  m("power_taken", &Liveliness::power_taken, "A player's mean, from neighbours");
  m("power_by_colour", by_colour, "The same by terrain; 0 for one that did not play");
  m("towns", &Liveliness::towns, "A player's mean");
  m("start_variety", &Liveliness::start_variety,
    "The hexes in real use for first dwellings: each colour's inverse Simpson index, summed");
}

void matchup_members(Members<terra::bots::Matchup> m) {
  using terra::bots::Matchup;
  m.named("Matchup", "A line-up that stays lopsided");
  m(
      "factions", [](auto& matchup) { return listed(matchup.factions); }, faction_id,
      "By the alphabet");
  m("favourite", &Matchup::favourite, faction_id, "Who wins most");
  m("underdog", &Matchup::underdog, faction_id, "Who suffers most from these rivals");
  m("win_percent", &Matchup::win_percent, "The favourite's, when all start level");
  m("levelled_win_percent", &Matchup::levelled_win_percent,
    "The same, when starting VP offset each faction's mean strength");
  m("text", terra::describe_matchup, "The same in words");
}

void matchups_members(Members<terra::bots::Matchups> m) {
  using terra::bots::Matchups;
  m.named("Matchups",
          "How lopsided the line-ups are, by a fit of what each rival does to each faction");
  m("typical_win_percent", &Matchups::typical_win_percent,
    "The favourite's share of wins in the median line-up, when all start level");
  m("typical_levelled_win_percent", &Matchups::typical_levelled_win_percent,
    "The same, when starting VP offset each faction's mean strength");
  m("summary", terra::describe_typical_matchup, "The same in words");
  m("avoid", &Matchups::to_avoid, matchup_members, "Up to three, the worst first");
}

void baseline_members(Members<StoredPlaytest> m) {
  const auto factions = [](const StoredPlaytest& stored) {
    return by_faction(stored.fairness, [&](FactionId id) {
      const search::Moments& margin = stored.baseline->outcomes.margins.factions[id];
      return FactionResult{
          id, stored.fairness.handicaps.factions[id], {margin.count, terra::bots::in_vp(margin)}};
    });
  };
  m.named("Baseline", "What stored games show of a published map");
  m("name", [](auto& stored) { return stored.baseline->name; }, "What a user types for the map");
  m(
      "title",
      [](auto& stored) { return terra::find_published(stored.baseline->name).value().title; },
      "For people");
  m("spread", [](auto& stored) { return spread_in(stored.fairness); }, "As in a play-test");
  m.all_of([](auto& stored) { return stored.baseline->liveliness(); }, liveliness_members);
  m("factions", factions, stored_faction_members, "By faction id");
}

std::vector<StoredPlaytest> published_beside(const Playtest& playtest) {
  std::vector<StoredPlaytest> maps;
  for (const auto* each : baselines_for(playtest.record.conditions)) maps.emplace_back(*each);
  return maps;
}

/// The words of any play-test.
void finding_members(Members<Fairness> m) {
  m("summary", terra::playtest_summary, "The verdict, and who gains and loses most");
  m("caution", [](auto&) { return terra::playtest_caution; }, "How far to trust it");
  m("fairness", std::identity(), fairness_members, "In the form that other answers have");
}

auto start_vp_by_faction(const Fairness& fairness) {
  return by_faction(fairness,
                    [vp = terra::start_vp_of(fairness).vp](FactionId id) { return vp[id]; });
}

}  // namespace

StoredPlaytest::StoredPlaytest(const terra::bots::Baseline& stored)
    : baseline(&stored),
      fairness(
          terra::fairness_in_play(stored.land.map(), stored.conditions, stored.outcomes.margins)) {}

std::string_view faction_id(FactionId id) { return terra::rules::faction_ids[id]; }

void faction_members(Members<FactionId> m) {
  m(
      "title", [](FactionId id) { return terra::rules::faction_titles[id]; },
      "The faction's name for people");
  m(
      "home",
      [](FactionId id) {
        const terra::Terrain home = terra::rules::rulebook().factions[id].home;
        return home == terra::Terrain::water ? '*' : terrain_letter(home);
      },
      "Its terrain's letter: W for ice, O for volcanoes, and * if it has no fixed home");
}

void handicap_members(Members<Fairness> m) {
  m("spread", spread_in, "That of `fairness`");
  m("start_vp", start_vp_by_faction, "Those of `fairness`, by faction id");
}

void shifts_members(Members<Fairness> m) {
  m("spread", spread_in, "That of `fairness`");
  m("factions", shifts_of, shift_members, "Those of `fairness`");
}

void playtest_members(Members<Playtest> m) {
  using terra::bots::Findings;
  const auto factions = [](const Playtest& playtest) {
    return by_faction(playtest.fairness, [&](FactionId id) {
      return FactionResult{id, playtest.fairness.handicaps.factions[id],
                           playtest.findings.factions[id]};
    });
  };
  const auto colours = [](const Playtest& playtest) {
    return keyed(terra::colours, terra::terrain_names,
                 [&](terra::Terrain colour) { return playtest.findings.colours[colour]; });
  };
  m.named("Playtest", "What bots found in many games on one map");
  m(
      "rows", [](auto& playtest) { return terra::letter_rows(playtest.record.land.map()); },
      "The map");
  m.all_of(&Playtest::fairness, basis_members);
  m.all_of(&Playtest::fairness, finding_members);
  m(
      "start_vp", [](auto& playtest) { return start_vp_by_faction(playtest.fairness); },
      "By faction id; null for one that did not play");
  m(
      "bids",
      [](auto& playtest) {
        return by_faction(playtest.fairness, [bids = terra::auction_bids(playtest.fairness)](
                                                 FactionId id) { return bids[id]; });
      },
      "The VP that each faction is worth in an auction; null unless every seat's is given");
  m("mean_vp", [](auto& playtest) { return playtest.findings.mean_vp.mean; }, "Of a player");
  m(
      "mean_vp_error", [](auto& playtest) { return playtest.findings.mean_vp.standard_error; },
      "Its standard error");
  m.all_of([](auto& playtest) { return playtest.findings.liveliness; }, liveliness_members);
  m("liveliness", terra::describe_liveliness, "Those four in words, beside the published maps'");
  m(
      "lineups", [](auto& playtest) { return playtest.findings.matchups; }, matchups_members,
      "Null for a single line-up, or with too few games");
  m("factions", factions, played_faction_members, "By faction id");
  m("colours", colours, showing_members, "By terrain");
  m(
      "seats", [](auto& playtest) { return playtest.findings.seats; }, showing_members,
      "From the first");
  m("hexes", hexes_of, hex_result_members, "All the land");
  m("fought_over", site_names(&Findings::fought_over), "The hexes that are contested most");
  m("never_built", site_names(&Findings::never_built),
    "Those built on in under one game in a hundred");
  m("best_starts", site_names(&Findings::best_starts), "The first dwellings that win most");
  m("published", published_beside, baseline_members,
    "The published maps that have stored games of this table, bot and network");
  m(
      "record", [](auto& playtest) { return terra::bots::write_record(playtest.record); },
      "Send it as `earlier`, and more games add to these");
  m.all_of([](auto& playtest) { return playtest.record.conditions.seed; }, seed_members);
}

void stored_playtest_members(Members<StoredPlaytest> m) {
  m.named_for_page("StoredPlaytest", "All that is kept of a published map's play-test");
  m.all_of(baseline_members);
  m("games", [](auto& stored) { return stored.fairness.games; }, "How many it had");
  m("players", [](auto& stored) { return stored.fairness.lineup.players; }, "In each");
  m.all_of(&StoredPlaytest::fairness, finding_members);
}

void assessment_members(Members<terra::Assessment> m) {
  using terra::Assessment;
  m.named("Review", "How a map measures, and how fair it is");
  m(
      "verdict", [](auto& assessment) { return terra::verdict_on(assessment); },
      "A line on its fairness, and then on the limits that it misses");
  m.optional("fairness", &Assessment::fairness, fairness_members,
             "Not for a river, or a map that bots could not play");
  m.all_of(&Assessment::review, review_members);
  m.optional("estimate", &Assessment::estimate, estimate_members, "Likewise");
}

}  // namespace hexwright::api::terra_api
