// terra.generate and terra.improve.
#include "hexwright/terra/design/generate.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/api/terra/subject.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/sentences.hpp"

namespace hexwright::api::terra_api {
namespace {

using terra::Goal;

struct NewMap : terra::Generated {
  bool had_partial_map = false;
};

Goal default_goal(const Request& request, const terra::Plan& plan) {
  return terra::can_estimate(plan.any_map()) || request[field::goal_games] > 0 ? Goal::play
                                                                               : Goal::design;
}

terra::GenerateOptions read_generate_options(const Request& request) {
  const std::optional<Goal> named = read_goal(request);
  const terra::Plan plan = read_plan(request, Players::also_play);
  const Goal goal = named ? *named : default_goal(request, plan);
  const terra::Style style = style_for(request, plan);
  const terra::Limits limits = goal == Goal::paper
                                   ? terra::paper_limits()
                                   : terra::default_limits(style, plan.board(), plan.counts());
  const terra::Brief brief{.goal = goal,
                           .style = style,
                           .standard = read_standard(request, limits),
                           .lineup = read_group(request),
                           .evaluations = request[field::evaluations],
                           .games = request[field::goal_games],
                           .seed = request.seed()};
  return {brief, plan, read_paper_search(request), !named};
}

void warn_of_new_map(const NewMap& made, const Request& request) {
  const terra::GenerateOptions& options = made.options;
  if (options.is_quick && options.goal == Goal::design) {
    request.warn(terra::describe_no_estimate(options.plan.any_map()) +
                 ", so it is made for the goal design");
  }
  const terra::Review review = made.review_by_goal();
  if (!review.missed.empty()) request.warn(terra::shortfall_of(review));
  if (options.plan.free_hexes().empty()) {
    request.warn("every hex is pinned, so the map is unchanged; free some, or keep only the water");
  }
  if (options.goal != Goal::play && request[field::players] == terra::rules::max_players) {
    request.warn(
        "five players get the same map as four, as in the printed game; only the goal play tells "
        "them apart");
  }
  warn_of_format(request, options.plan.board());
}

/// A search's row: its evaluations, and then the terrain of each hex.
Numbers row_of(const terra::Found& found) {
  return Numbers{static_cast<std::int64_t>(found.evaluations)} +
         transformed(found.map.terrain,
                     [](terra::Terrain terrain) { return static_cast<std::int64_t>(terrain); });
}

terra::Found found_in(const Numbers& row, const terra::Plan& plan) {
  if (std::ssize(row) != 1 + plan.board().hexes() || row[0] < 0) throw damaged_tally();
  terra::Found found{{plan.board()}, static_cast<std::uint64_t>(row[0])};
  for (const std::int64_t terrain : std::span(row).subspan(1)) {
    if (terrain < 0 || terrain >= std::ssize(terra::terrains)) throw damaged_tally();
    found.map.terrain.push_back(terra::terrains[terrain]);
  }
  if (found.map.counts() != plan.counts()) throw damaged_tally();
  return found;
}

/// The goal play is a race, in stages. Either of the others is one search.
class GenerateJob : public Job {
 public:
  explicit GenerateJob(const Request& request) : options_(read_generate_options(request)) {
    if (options_.goal == Goal::play) race_ = terra::race_for(options_);
  }

  [[nodiscard]] int games() const override { return stages().back(); }
  [[nodiscard]] bool counts_games() const override { return false; }
  [[nodiscard]] std::vector<int> stages() const override {
    return race_ ? race_->stage_ends() : std::vector{1};
  }

  void prepare_for(int task, const Tally& earlier) override {
    if (!race_.value().prepare_for(task, results_in(earlier))) throw damaged_tally();
  }

  Result play(int task, const search::Observer& observer) override {
    if (!race_) return {.row = row_of(terra::search_for(options_, observer))};
    if (race_->is_search(task)) return {.row = row_of(race_->search(task, observer))};
    return {race_->play(task)};
  }

  [[nodiscard]] NewMap report(const Tally& tally, const Request& request) {
    const terra::Race::Results results = results_in(tally);
    if (results.maps.empty()) throw damaged_tally();
    const auto chosen = race_ ? race_->winner(results) : terra::FairMap{results.maps.at(0)};
    if (!chosen) throw damaged_tally();
    NewMap made{terra::generated(options_, *chosen), request.has(field::from)};
    warn_of_new_map(made, request);
    return made;
  }

 private:
  [[nodiscard]] terra::Race::Results results_in(const Tally& tally) const {
    terra::Race::Results results{.sums = tally.sums};
    for (const auto& [task, row] : tally.rows) results.maps[task] = found_in(row, options_.plan);
    if (results.maps.empty() && !tally.cut_short.empty()) {
      results.maps[0] = found_in(tally.cut_short, options_.plan);
    }
    if (race_ && !tally.played.empty()) {
      results.next_deal = std::max(0, tally.played.rbegin()->second - race_->check_start());
    }
    return results;
  }

  terra::GenerateOptions options_;
  std::optional<terra::Race> race_;
};

/// The partial map as it was read: a row of letters, `?` and `*` for each of the board's.
std::optional<std::vector<std::string>> pins_of(const NewMap& made) {
  if (!made.had_partial_map) return std::nullopt;
  const terra::Plan& plan = made.options.plan;
  std::vector<std::string> rows(plan.board().rows);
  for (terra::Hex hex = 0; hex < plan.board().hexes(); ++hex) {
    const terra::Pin& pin = plan.pin(hex);
    const char open = pin.land_only ? '*' : '?';
    rows[plan.board().row_of(hex)] += pin.terrain ? terrain_letter(*pin.terrain) : open;
  }
  return rows;
}

/// What the result of either search has.
void found_members(Members<terra::Assessment> m) {
  m.all_of(assessment_members);
  m.all_of([](auto& found) -> auto& { return found.review.map; }, coloured_members);
  m.all_of(&terra::Assessment::fairness, handicap_members, "Where there is `fairness`");
  m.optional("playtest", &terra::Assessment::playtest, playtest_members,
             "On fresh deals and by the held-out network, if bots played in the search");
}

void fair_search_members(Members<NewMap> m) {
  m("search_games", &NewMap::search_games, "The games of the race");
  m(
      "yielded", [](auto& made) { return terra::describe_yielded(made.review); },
      "A sentence on the limits that gave way to play; it may be empty");
}

void new_map_members(Members<NewMap> m) {
  m.named("Generated", "A new map");
  m.all_of(found_members);
  m(
      "goal", [](auto& made) { return made.options.goal; }, terra::goal_names,
      "What it was made for");
  m.optional(
      "style", [](auto& made) { return made.options.goal == Goal::paper ? nullptr : &made.style; },
      terra::style_names, "The shape of its water; not for the paper's goal");
  m(
      "algorithm", [](auto& made) { return made.options.paper.algorithm; }, terra::algorithm_names,
      "The search");
  m("evaluations", &NewMap::evaluations, "The maps that it tried");
  m("legal", &NewMap::keeps_hard_rules,
    "False if a colour touches itself, or if the paper's goal is missed");
  m.all_of([](auto& made) { return made.options.goal == Goal::play ? &made : nullptr; },
           fair_search_members, "For the goal play");
  m.optional("pins", pins_of, "The rows of `from`, with `?` and `*` for the hexes that were open");
  m.all_of([](auto& made) { return made.options.seed; }, seed_members);
}

/// A user asks for another character by `reshape`, by another style, or in a limits file.
terra::Standard standard_to_search_by(const Request& request, const Subject& subject) {
  const terra::Map& map = subject.map;
  if (request[field::reshape] || subject.style != terra::style_of(map)) return subject.standard;
  const terra::Limits usual = terra::default_limits(subject.style, map.board, map.counts());
  return read_standard(request, terra::keeping_character(usual, map));
}

terra::Mended mend_map(const Request& request) {
  const Subject subject(request, request[field::map]);
  const Goal goal = request[field::mending] == Mending::play ? Goal::play : Goal::design;
  if (goal != Goal::play) refuse_games(request);
  const terra::Brief brief{.goal = goal,
                           .style = subject.style,
                           .standard = subject.standard,
                           .lineup = read_group(request, subject.map),
                           .evaluations = request[field::evaluations],
                           .games = request[field::goal_games]};
  const terra::ImproveOptions swaps{.swaps = request[field::swaps],
                                    .locked = read_locked(request, subject.map)};
  terra::Mended mended = terra::mend(
      {brief, subject.map, swaps, standard_to_search_by(request, subject)}, request.observer());
  mended.name = subject.name;
  if (goal != Goal::play) warn_of_shortfall(request, mended);
  warn_of_format(request, subject.map.board);
  return mended;
}

/// Its hexes are named on the map as it was given.
struct SwapOnMap : terra::Swap {
  const terra::Map* map = nullptr;
};

std::vector<SwapOnMap> swaps_of(const terra::Mended& mended) {
  std::vector<SwapOnMap> swaps;
  swaps.reserve(mended.swaps.size());
  for (const terra::Swap& swap : mended.swaps) swaps.push_back({swap, &mended.options.map});
  return swaps;
}

void effect_members(Members<terra::Effect> m) {
  m.named("Effect", "What a swap does to a measure that is, or was, past its limit");
  m("measure", &terra::Effect::measure, measure_name, "Which one");
  m("before", &terra::Effect::before, "Its value before the swap");
  m("after", &terra::Effect::after, "Its value after it");
  m("helps", &terra::Effect::helps, "Whether it comes nearer the limit");
  m("met", &terra::Effect::met, "Whether it ends within the limit");
}

void spread_change_members(Members<terra::PlayEffect> m) {
  m("before", &terra::PlayEffect::spread_before, "Before the swap");
  m("after", &terra::PlayEffect::spread_after, "After it");
}

void swap_members(Members<SwapOnMap> m) {
  const auto gains = [](const terra::PlayEffect& effect) {
    return keyed(terra::rules::base_factions, terra::rules::faction_ids,
                 [vp = effect.change()](auto id) { return vp[id]; });
  };
  m.named("Swap", "Two hexes that change places. What it does depends on the swaps before it");
  m(
      "hexes", [](auto& swap) { return swap.map->names_of({swap.a, swap.b}); },
      "Their names on the map as it was given");
  m("indices", [](auto& swap) { return std::pair(swap.a, swap.b); }, "In reading order from 0");
  m("text", [](auto& swap) { return terra::describe_swap(*swap.map, swap); }, "The swap in words");
  m("effect", terra::describe_effects, "What it does, in words");
  m("changes", &SwapOnMap::effects, effect_members, "What it does to the limits");
  m.optional("spread", &SwapOnMap::play, spread_change_members,
             "For the goal play, the estimated spread");
  m.optional("shifts", &SwapOnMap::play, gains,
             "For the goal play, the VP that each faction of the base game gains; 0 for one that "
             "does not count");
}

void mended_members(Members<terra::Mended> m) {
  m.named("Improved", "A map after its swaps");
  m.all_of(found_members);
  m("style", &terra::Mended::style, terra::style_names, "The style that it is judged as");
  m("swaps", swaps_of, swap_members, "In their order");
  m("legal", &terra::Mended::is_legal, "False if a colour touches itself");
}

}  // namespace

Operation generate_operation() {
  using namespace field;
  return long_operation(
      {"terra.generate", "Make a map",
       judging_fields() + board_fields() +
           Fields{seed_field, goal, goal_games, group, group_in_order, fire_and_ice, algorithm,
                  evaluations, from, keep, paper, hex_size, save_ink} +
           setting_fields(),
       /*has_stages=*/true},
      start_job<GenerateJob>, new_map_members,
      map_formats<NewMap>({"text", "svg", "bga", "snellman", "link", "id", "pdf"}));
}

Operation improve_operation() {
  using namespace field;
  return operation({"terra.improve", "Find the few swaps that help a map most",
                    Fields{map} + judging_fields() +
                        Fields{swaps, keep, lock, reshape, mending,
                               goal_games.with_help(
                                   "For the goal play, the games of a play-test before the swaps "
                                   "and of one after (default 300 for a group, and else 0, which "
                                   "trusts the estimate)"),
                               evaluations.with_help("Try so many swaps; more widen the search")} +
                        group_fields()},
                   mend_map, mended_members,
                   map_formats<terra::Mended>({"text", "svg", "bga", "snellman", "link", "id"}));
}

}  // namespace hexwright::api::terra_api
