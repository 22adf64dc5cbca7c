#include "hexwright/terra/design/generate.hpp"

#include "hexwright/terra/design/search.hpp"

namespace hexwright::terra {
namespace {

void check_playable(const Map& map) { bots::check_lineup(rules::Land(map), {}); }

FairSearch with_defaults(const Brief& brief, const FairSearch& usual) {
  return {.lineup = brief.lineup,
          .games = brief.games.value_or(usual.games),
          .evaluations = brief.evaluations.value_or(usual.evaluations),
          .seed = brief.seed};
}

Assessment assess(const Map& map, const Brief& brief,
                  const std::optional<bots::Record>& playtest = {}) {
  std::vector<bots::Record> playtests;
  if (playtest) playtests.push_back(*playtest);
  return {{map, brief.standard}, brief.style, brief.lineup, playtests};
}

}  // namespace

Race race_for(const GenerateOptions& options) {
  const Plan& plan = options.plan;
  check_playable(plan.any_map());
  // With no games, there is no use for the field of maps that a group would get.
  const bots::Lineup raced = options.games == 0 ? bots::Lineup() : options.lineup;
  const FairSearch usual = options.is_quick ? quick_search(plan.board(), raced) : FairSearch{};
  return {plan, options.standard, with_defaults(options, usual)};
}

Found search_for(const GenerateOptions& options, const search::Observer& observer) {
  const Plan& plan = options.plan;
  const bool for_paper = options.goal == Goal::paper;
  const std::uint64_t usual = for_paper
                                  ? default_paper_evaluations(options.paper.algorithm, plan.board())
                                  : default_design_evaluations(plan.board());
  search::Budget budget(options.evaluations.value_or(usual), observer);
  const Map map = for_paper ? search_paper(plan, options.paper, options.seed, budget)
                            : search_design(plan, options.standard, options.seed, budget);
  return {map, budget.spent()};
}

Generated generated(const GenerateOptions& options, const FairMap& chosen) {
  return {assess(chosen.map, options, chosen.playtest), options, chosen.evaluations, chosen.games};
}

Mended mend(const MendOptions& options, const search::Observer& observer) {
  const FairSearch search = with_defaults(
      options,
      {.games = quick_search(options.map.board, options.lineup).games,
       .evaluations = default_improve_evaluations(options.map.board, options.swaps.swaps)});
  if (options.goal == Goal::play) {
    check_playable(options.map);
    const auto [improved, playtest] =
        improve_for_play(options.map, options.to_search_by, options.swaps, search, observer);
    return {assess(improved.map, options, playtest), options, improved.swaps};
  }
  search::Budget budget(search.evaluations, observer);
  const Improved improved = improve(options.map, options.to_search_by, options.swaps, budget);
  return {assess(improved.map, options), options, improved.swaps};
}

}  // namespace hexwright::terra
