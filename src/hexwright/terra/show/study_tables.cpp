#include "hexwright/terra/show/study_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {

std::string summary_csv(const std::vector<Outcome>& outcomes) {
  std::string out =
      "algorithm,settings,runs,solved,mean,deviation,best,mean_f1,mean_f2,mean_f3,mean_f4,"
      "most_broken,mean_evaluations,mean_seconds\n";
  for (const Outcome& each : outcomes) {
    out += fmt::format("{},{},{},{},{:.3f},{:.3f},{},{:.3f},{},{:.0f},{:.6f}\n",
                       algorithm_names[each.entry->algorithm], each.entry->all_settings(),
                       each.runs, each.solved, each.mean, each.deviation, each.best,
                       fmt::join(each.mean_terms, ","), each.most_broken(), each.mean_evaluations,
                       each.mean_seconds);
  }
  return out;
}

std::string summary_text(const std::vector<Outcome>& outcomes) {
  std::vector<std::vector<std::string>> rows{{"Algorithm", "Settings", "Mean", "Deviation", "Best",
                                              "At 0", "Evaluations", "ms", "Stays broken"}};
  for (const Outcome& each : outcomes) {
    std::vector<std::string> broken;
    for (std::size_t term = 0; term < each.mean_terms.size(); ++term) {
      if (each.mean_terms[term] == 0) continue;
      broken.push_back(fmt::format("f{} {:.2f}", term + 1, each.mean_terms[term]));
    }
    rows.push_back({std::string(algorithm_names[each.entry->algorithm]), each.entry->label,
                    fmt::format("{:.2f}", each.mean), fmt::format("{:.2f}", each.deviation),
                    std::to_string(each.best), fmt::format("{}/{}", each.solved, each.runs),
                    fmt::format("{:.0f}", each.mean_evaluations),
                    fmt::format("{:.1f}", 1000 * each.mean_seconds), text::join(broken, ", ")});
  }
  return draw::format_table(rows, "llrrrrrrl");
}

std::string beside_paper_text(const std::vector<Outcome>& outcomes) {
  std::vector<std::vector<std::string>> rows{
      {"Algorithm", "Whose", "Mean", "Deviation", "Best", "At 0"}};
  for (const Outcome& each : outcomes) {
    const Entry& entry = *each.entry;
    const std::string title(algorithm_titles[entry.algorithm]);
    // The paper's figures are of 30 runs of five minutes. Of its swarm it gives only the best.
    if (entry.algorithm == Algorithm::sahc && entry.tuning.whole(Setting::patience) == 1) {
      rows.push_back({title, "the paper's", "24.9", "2.05", "21"});
    } else if (entry.algorithm == Algorithm::pso && entry.tuning.decoder() == Decoder::paper) {
      rows.push_back({title, "the paper's", "", "", "3"});
    }
    rows.push_back({title, entry.label.empty() ? "ours" : "ours, " + entry.label,
                    fmt::format("{:.2f}", each.mean), fmt::format("{:.2f}", each.deviation),
                    std::to_string(each.best), fmt::format("{}/{}", each.solved, each.runs)});
  }
  return draw::format_table(rows, "llr");
}

}  // namespace hexwright::terra
