#include "hexwright/terra/show/piece_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using Phrases = std::vector<std::string>;

void add_count(Phrases& phrases, int count, std::string_view one, std::string_view many = {}) {
  if (count > 0) phrases.push_back(text::count_of(count, one, many));
}

Phrases phrases_for(const rules::Goods& goods) {
  Phrases phrases;
  add_count(phrases, goods.vp, "VP", "VP");
  add_count(phrases, goods.priests, "priest");
  add_count(phrases, goods.workers, "worker");
  add_count(phrases, goods.coins, "coin");
  add_count(phrases, goods.power, "power", "power");
  return phrases;
}

Phrases phrases_for(const rules::Gift& gift) {
  Phrases phrases = phrases_for(gift.goods);
  const bool is_on_all = *std::min_element(gift.steps.begin(), gift.steps.end()) > 0;
  for (const rules::Track track : rules::all_tracks) {
    if (gift.steps[track] == 0 || (is_on_all && track != rules::Track::fire)) continue;
    phrases.push_back(fmt::format("{} in {}", text::count_of(gift.steps[track], "step"),
                                  is_on_all ? "every cult" : track_words[track]));
  }
  add_count(phrases, gift.chosen_steps, "step in a cult", "steps in one cult");
  add_count(phrases, gift.spades, "spade");
  add_count(phrases, gift.bridges, "bridge");
  add_count(phrases, gift.shipping, "level of shipping");
  add_count(phrases, gift.keys - 1, "extra key");
  add_count(phrases, gift.actions, "action", "actions in a row");
  if (gift.sandstorm) phrases.emplace_back("a sandstorm");
  if (gift.free_dwelling) phrases.emplace_back("a free dwelling on any forest");
  if (gift.free_trading_post) phrases.emplace_back("a free trading post");
  if (gift.new_home) phrases.emplace_back("a new home terrain");
  return phrases;
}

/// Such as "4 VP for each stronghold or sanctuary". Empty if none pays.
std::string vp_for_buildings(const rules::PerBuilding<int>& vp) {
  Phrases kinds;
  for (const rules::Building kind : rules::all_buildings) {
    if (vp[kind] > 0) kinds.emplace_back(building_words[kind]);
  }
  if (kinds.empty()) return "";
  return fmt::format("{} VP for each {}", *std::max_element(vp.begin(), vp.end()),
                     text::list_of(kinds, "or"));
}

void add_space(Phrases& phrases, const std::optional<rules::Space>& space) {
  if (space) phrases.push_back("an action for " + space_text(*space));
}

struct FactionWords {
  std::string_view ability;
  std::string_view stronghold;
};

constexpr rules::PerFaction<FactionWords> faction_words{{{
    {"They can sell 1 VP for a coin, and buy 1 VP for 2 coins.",
     "It gives 12 power at once, and 2 power for each spade from then on."},
    {"They have no ability without their stronghold.",
     "It gives a favour, and an action for 2 steps in one cult."},
    {"They start with one dwelling, and get two favours for a temple or a sanctuary.",
     "It gives an action for two actions in a row."},
    {"They climb a cult when a neighbour takes their power, and gain 1 power if all refuse.",
     "It gives 7 VP."},
    {"They dig with priests, and gain 2 VP for each such spade.",
     "It lets them make up to 3 workers into priests, once."},
    {"They can tunnel under one hex for 2 workers, and gain 4 VP for it. They have no ships.",
     "It makes a tunnel cost 1 worker."},
    {"They can build a bridge for 2 workers.",
     "When they pass, it gives 3 VP for each bridge between two of their buildings."},
    {"They can fly over one hex for a priest, and gain 4 VP for it. They have no ships.",
     "It lets them fly over two hexes."},
    {"Any terrain costs them 2 spades.", "It gives an action for 2 spades."},
    {"They gain 1 VP for each spade.", "It gives 3 spades at once."},
    {"A town of theirs can reach across one hex of water.", "It gives a level of shipping."},
    {"They start with three dwellings.",
     "It gives an action that turns a neighbouring hex to desert."},
    {"They gain 3 workers for each town.", "It gives an action for a free trading post."},
    {"They gain 5 VP for each town.", "It gives an action for a free dwelling on any forest."},
    {"A volcano costs them 3 cult steps, or 4 on a rival's terrain. Their spades become steps.",
     "It makes each priest climb one step more."},
    {"A volcano costs them 1 power token, or 2 on a rival's terrain. Their spades become tokens.",
     "It gives a token for each player."},
    {"They start with a favour, and turn land to ice.",
     "When they pass, it gives 3 VP for each temple."},
    {"They never dig, and build only along the water. A priest can unlock another terrain.",
     "It gives 2 bridges."},
    {"When a neighbour takes their power, they can buy a power token for 1 VP.",
     "It lets them take a new home terrain, for 5 power or 5 tokens."},
    {"They turn land to ice, and a power action costs them 1 power less.",
     "It lets them use power actions that are taken."},
}}};

}  // namespace

std::string goods_text(const rules::Goods& goods) { return text::list_of(phrases_for(goods)); }

std::string space_text(rules::Space space) {
  return text::list_of(phrases_for(rules::rulebook().spaces[space].gift));
}

std::string bonus_text(rules::Bonus tile) {
  const rules::BonusRules& terms = rules::rulebook().bonuses[tile];
  Phrases phrases = phrases_for(terms.income);
  add_space(phrases, terms.space);
  add_count(phrases, terms.extra_shipping, "more level of shipping");
  std::string on_passing = vp_for_buildings(terms.pass_vp);
  if (terms.pass_vp_per_shipping > 0) {
    on_passing = fmt::format("{} VP for each level of shipping", terms.pass_vp_per_shipping);
  }
  if (!on_passing.empty()) phrases.push_back(on_passing + " on passing");
  return text::list_of(phrases);
}

std::string favour_text(rules::Favour tile) {
  const rules::FavourRules& terms = rules::rulebook().favours[tile];
  Phrases phrases;
  if (terms.income != rules::Goods{}) phrases.push_back(goods_text(terms.income) + " each round");
  add_space(phrases, terms.space);
  if (terms.town_power > 0) phrases.push_back(fmt::format("towns of power {}", terms.town_power));
  if (std::string vp = vp_for_buildings(terms.build_vp); !vp.empty()) phrases.push_back(vp);
  if (const auto& vp = terms.pass_vp_by_trading_posts; vp.back() > 0) {
    phrases.push_back(fmt::format("{} to {} VP for trading posts on passing", vp[1], vp.back()));
  }
  return text::join(phrases + phrases_for(terms.gift), ", with ");
}

std::string town_text(rules::TownTile tile) {
  return text::list_of(phrases_for(rules::rulebook().towns[tile].gift));
}

std::string scoring_text(rules::ScoringTile tile) {
  const rules::ScoringRules& terms = rules::rulebook().scoring[tile];
  if (terms.spade_vp > 0) return fmt::format("{} VP for each spade", terms.spade_vp);
  if (terms.town_vp > 0) return fmt::format("{} VP for each town", terms.town_vp);
  return vp_for_buildings(terms.build_vp);
}

std::string reward_text(rules::ScoringTile tile) {
  const rules::ScoringRules& terms = rules::rulebook().scoring[tile];
  const std::string reward = text::list_of(phrases_for(terms.reward));
  if (!terms.track) return reward + " for each priest in a cult";
  return fmt::format("{} for {} in {}", reward,
                     terms.per == 1 ? "each step" : fmt::format("every {} steps", terms.per),
                     track_words[*terms.track]);
}

std::string_view final_tile_text(rules::FinalTile tile) {
  constexpr EnumArray<rules::FinalTile, std::string_view, rules::all_final_tiles.size()> words{
      {"the most connected buildings on the edge",
       "the greatest distance between connected buildings",
       "the greatest distance between a connected stronghold and sanctuary",
       "the most connected settlements"}};
  return words[tile];
}

std::string_view ability_text(rules::FactionId faction) { return faction_words[faction].ability; }

std::string_view stronghold_text(rules::FactionId faction) {
  return faction_words[faction].stronghold;
}

}  // namespace hexwright::terra
