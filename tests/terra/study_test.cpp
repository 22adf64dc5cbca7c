#include "hexwright/terra/formats/runs_csv.hpp"
#include "hexwright/terra/show/study_tables.hpp"
#include "terra/support.hpp"

namespace hexwright::terra {
namespace {

TEST(Study, CrossesOnlyAnAlgorithmsOwnSettings) {
  SettingLists lists;
  lists[Setting::inertia] = {"0.5", "0.660"};
  lists[Setting::decoder] = {"paper", "FIT"};
  lists[Setting::patience] = {"1", "2", "3"};
  std::vector<std::string> labels;
  for (const Entry& entry : grid_for(Algorithm::pso, lists)) labels.push_back(entry.label);
  EXPECT_THAT(labels, ElementsAre("inertia=0.5 decoder=paper", "inertia=0.5 decoder=fit",
                                  "inertia=0.66 decoder=paper", "inertia=0.66 decoder=fit"));
}

TEST(Study, SummarisesRuns) {
  const Study study{.entries = {{Algorithm::sahc}}, .runs_each = 3};
  const auto outcomes = summarise(study, {{0, {0, 0, 0, 0}, 5, 1, {{0, 30}, {5, 0}}},
                                          {1, {0, 2, 1, 0}, 9, 2, {{0, 60}, {2, 3}}},
                                          {2, {2, 4, 0, 0}, 9, 6, {{0, 90}, {9, 6}}}});
  EXPECT_THAT(
      summary_csv(outcomes),
      HasSubstr("sahc,patience=1,3,1,3.000,3.000,0,0.667,2.000,0.333,0.000,f2,8,3.000000\n"));
  std::vector<std::pair<double, double>> curve;
  for (const draw::Point point : outcomes.at(0).curve) curve.emplace_back(point.x, point.y);
  EXPECT_EQ(curve, (decltype(curve){{1, 60}, {2, 41}, {5, 31}, {9, 3}}));
}

TEST(Study, HillClimbingStallsAsInThePaperAndTheOthersDoNot) {
  const Study study{.entries = {{Algorithm::sahc}, {Algorithm::tabu}}, .runs_each = 3};
  std::vector<terra::Run> runs;
  runs.reserve(study.size());
  for (int index = 0; index < study.size(); ++index) runs.push_back(study.run(index));
  const auto outcomes = summarise(study, runs);
  EXPECT_NEAR(outcomes.at(0).mean, 25, 5);
  EXPECT_LE(outcomes.at(1).mean, 3);
}

}  // namespace
}  // namespace hexwright::terra
