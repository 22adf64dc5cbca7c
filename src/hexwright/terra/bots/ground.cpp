// The features that come from the map.
#include <algorithm>
#include <numeric>

#include "hexwright/terra/bots/feature_encoder.hpp"
#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

void describe_room(const Survey& survey, Inputs& inputs) {
  for (int spades = 0; spades < 4; ++spades) {
    inputs.set<Feature::adjacent>(survey.adjacent[spades], spades);
    inputs.set<Feature::distant>(survey.distant[spades], spades);
  }
  for (int spades = 0; spades < 2; ++spades) {
    inputs.set<Feature::one_level_on>(survey.one_level_on[spades], spades);
    inputs.set<Feature::two_levels_on>(survey.two_levels_on[spades], spades);
    inputs.set<Feature::one_dwelling_on>(survey.one_dwelling_on[spades], spades);
    inputs.set<Feature::contested>(survey.contested[spades], spades);
  }
  inputs.set<Feature::cheap_by_bridge>(survey.cheap_by_bridge);
  inputs.set<Feature::cheap_beside_rivals>(survey.cheap_beside_rivals);
  inputs.set<Feature::cheap_on_edge>(survey.cheap_on_edge);
  inputs.set<Feature::best_other_home>(survey.best_other_home);
  inputs.set<Feature::home_anywhere>(survey.home_anywhere);
  inputs.set<Feature::dwellings_beside_rivals>(survey.dwellings_beside_rivals);
  inputs.set<Feature::rival_buildings_beside>(survey.rival_buildings_beside);
  inputs.set<Feature::power_on_offer>(
      std::accumulate(survey.power_on_offer.begin(), survey.power_on_offer.end(), 0));
  inputs.set<Feature::rival_sites_beside>(survey.rival_sites_beside);
}

void describe_hamlets(const Survey& survey, Inputs& inputs) {
  for (int index = 0; index < survey.hamlets.size(); ++index) {
    const Hamlet& hamlet = survey.hamlets[index];
    inputs.set<Feature::hamlet>(1 + 4 * hamlet.power_short + hamlet.buildings_short, index);
    inputs.set<Feature::hamlet_spades>(hamlet.spades_short, index);
    inputs.set<Feature::hamlet_room>(hamlet.cheap_room, index);
    if (index == 2) break;
    inputs.set<Feature::hamlet_dwellings>(hamlet.dwellings, index);
    inputs.set<Feature::hamlet_trading_posts>(hamlet.trading_posts, index);
  }
  if (survey.short_after_dwelling < Survey::hopeless) {
    inputs.set<Feature::joined_by_dwelling>(1 + 4 * survey.short_after_dwelling +
                                            survey.spades_to_join);
  }
  inputs.set<Feature::joined_by_bridge>(Survey::hopeless - survey.short_after_bridge);
  inputs.set<Feature::own_bridge_sites>(survey.own_bridge_sites);
}

int prize_for(const Game& game, int own, const Rivals::Ranking& rivals) {
  if (own == 0) return 0;
  const auto ahead =
      std::count_if(rivals.begin(), rivals.end(), [&](int theirs) { return theirs > own; });
  const auto level = std::count(rivals.begin(), rivals.end(), own);
  return rules::prize_share(game.book->network_prizes, static_cast<int>(ahead),
                            static_cast<int>(level));
}

void describe_network(const Game& game, const Estate& estate, const Rivals& rivals,
                      Inputs& inputs) {
  const auto [network, next, last] = estate.largest;
  inputs.set<Feature::groups>(estate.groups.size());
  inputs.set<Feature::network>(network);
  inputs.set<Feature::next_network_gain>(next - network);
  inputs.set<Feature::last_network_gain>(last - next);
  inputs.set<Feature::network_vp>(prize_for(game, network, rivals.networks));
  for (int place = 0; place < 3; ++place) {
    inputs.set<Feature::network_lead>(5 + network - rivals.networks[place], place);
    inputs.set<Feature::next_network_lead>(6 + next - rivals.next_networks[place], place);
  }
  for (int place = 0; place < 2; ++place) {
    inputs.set<Feature::buildings_lead>(
        4 + estate.all.sites.count() - rivals.building_counts[place], place);
  }
  if (!game.final_tile) return;
  inputs.set<Feature::final_tile>(1 + rules::index_of(*game.final_tile));
  inputs.set<Feature::tile_value>(estate.tile_value);
  inputs.set<Feature::tile_promise>(estate.tile_promise - estate.tile_value);
  inputs.set<Feature::tile_vp>(prize_for(game, estate.tile_value, rivals.tile_values));
  for (int place = 0; place < 3; ++place) {
    inputs.set<Feature::tile_lead>(5 + estate.tile_value - rivals.tile_values[place], place);
  }
}

void describe_means(const Game& game, const Player& player, Inputs& inputs) {
  inputs.faction = static_cast<std::uint8_t>(player.faction->id);
  inputs.set<Feature::players>(game.seats() - rules::min_players);
  inputs.set<Feature::shipping>(player.shipping);
  inputs.set<Feature::jump>(player.jump);
  inputs.set<Feature::colours_unlocked>(player.unlocked.count());
  inputs.set<Feature::bridges_built>(rules::bridges_each - player.bridges_left);
  const auto is_next_on_wheel = [&](const Player& each) {
    return is_colour(each.colour) && rules::wheel_distance(each.colour, player.colour) == 1;
  };
  inputs.set<Feature::wheel_neighbours>(
      static_cast<int>(std::count_if(game.players.begin(), game.players.end(), is_next_on_wheel)));
  if (player.faction->stronghold.pass_vp_per_bridge == 0) return;
  const auto joins = [&](const rules::Bridge& bridge) {
    return player.buildings.has(bridge.from) && player.buildings.has(bridge.to);
  };
  inputs.set<Feature::scoring_bridges>(
      static_cast<int>(std::count_if(game.bridges.begin(), game.bridges.end(), joins)));
}

}  // namespace

Ground::Ground(const Game& game, Seat seat, const Estates& estates) {
  const Rivals rivals(game, seat, estates);
  const Survey survey(game, seat, estates[seat], rivals);
  describe_means(game, game.players[seat], inputs);
  describe_room(survey, inputs);
  describe_hamlets(survey, inputs);
  describe_network(game, estates[seat], rivals, inputs);
  for (int price = 0; price < 2; ++price) {
    inputs.set<Feature::network_by_dwelling>(survey.network_by_dwelling[price], price);
  }
  for (int spades = 0; spades < 3; ++spades) {
    in_reach[spades] = survey.adjacent[spades] + survey.distant[spades];
  }
  power_on_offer = survey.power_on_offer;
  for (const Hamlet& hamlet : survey.hamlets) {
    if (!hamlets.full()) hamlets.push_back(hamlet);
  }
}

}  // namespace hexwright::terra::bots
