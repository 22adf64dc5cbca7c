#include "hexwright/terra/show/map_report.hpp"

#include <fmt/format.h>

#include <utility>

#include "hexwright/core/lists.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/terra/show/sites.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::terra {
namespace {

std::string heading_for(const std::string& name, Stage stage) {
  return fmt::format("Terra Mystica {}{}{}", stage == Stage::river ? "river" : "map",
                     name.empty() ? "" : ": ", name);
}

/// Such as "13x9, river style".
std::string style_line(const Assessment& assessment) {
  return fmt::format("{}, {} style", size_of(assessment.review.map.board),
                     style_names[assessment.style]);
}

std::string describe_search(const Generated& generated) {
  const GenerateOptions& options = generated.options;
  if (options.goal == Goal::design) return style_line(generated);
  if (options.goal == Goal::play) return style_line(generated) + ", made for fair play";
  return fmt::format("{}, the paper's goal ({}) by {}", size_of(options.plan.board()),
                     reading_names[options.paper.reading],
                     text::to_lower(algorithm_titles[options.paper.algorithm]));
}

}  // namespace

std::string verdict_on(const Assessment& assessment) {
  std::string panel = verdict_on(assessment.review);
  if (!assessment.fairness) return panel;
  return fmt::format("{}. {} on how the land is laid", verdict_on(*assessment.fairness), panel);
}

MapReport::MapReport(const Assessment& assessment, Caption caption)
    : review_(assessment.review), caption_(std::move(caption)), verdict_(verdict_on(assessment)) {
  if (!assessment.fairness) return;
  start_vp_ = start_vp_of(*assessment.fairness);
  above_board_ = {fairness_text(*assessment.fairness)};
}

MapReport::MapReport(const BareMap& bare)
    : review_(bare.map, {}),
      caption_{heading_for(bare.name, Stage::coloured), size_of(bare.map.board)},
      start_vp_(bare.start_vp),
      below_start_vp_{site_advice_text(bare.map)} {}

MapReport::MapReport(const Assessment& scored, Detail detail)
    : MapReport(scored, {heading_for(scored.name, scored.review.stage), style_line(scored)}) {
  constexpr std::size_t few_weak_spots = 5;
  const Map& map = review_.map;
  if (detail == Detail::brief) {
    below_start_vp_ = {weak_spots_text(review_, few_weak_spots),
                       "The full report has every limit and measure.\n"};
  } else if (review_.stage == Stage::river) {
    below_start_vp_ = {weak_spots_text(review_), panel_text(review_)};
  } else {
    below_start_vp_ = {weak_spots_text(review_), requirements_text(map) + offenders_text(map),
                       panel_text(review_), colours_text(review_), site_advice_text(map)};
  }
}

MapReport::MapReport(const Generated& generated)
    : MapReport(generated, {heading_for("", Stage::coloured),
                            fmt::format("{}, seed {}, Hexwright {}", describe_search(generated),
                                        generated.options.seed, version)}) {
  const Goal goal = generated.options.goal;
  if (goal == Goal::paper) below_start_vp_ = {requirements_text(review_.map)};
  below_start_vp_.push_back(goal == Goal::play ? paragraph(describe_yielded(review_))
                                               : weak_spots_text(review_));
  if (goal == Goal::play && generated.fairness) verdict_ = verdict_on(*generated.fairness);
}

MapReport::MapReport(const Mended& mended)
    : MapReport(mended, {heading_for(mended.name, Stage::coloured),
                         fmt::format("{}, after {}", style_line(mended),
                                     text::count_of(std::ssize(mended.swaps), "swap"))}) {
  above_board_.push_back(swaps_text(mended.options.map, mended.swaps));
  if (mended.options.goal != Goal::play) below_start_vp_ = {weak_spots_text(review_)};
  for (const Swap& swap : mended.swaps) swaps_.push_back({swap.a, swap.b});
}

std::string MapReport::text(draw::Terminal terminal) const {
  std::vector<std::string> parts =
      std::vector{fmt::format("{}\n{}\n", caption_.heading, caption_.subheading)} + above_board_;
  parts.push_back(board_text(review_.map, terminal, review_.stage));
  if (start_vp_) parts.push_back(start_vp_text(*start_vp_));
  parts = std::move(parts) + below_start_vp_;
  if (review_.stage == Stage::coloured) parts.push_back(links_text(review_.map));
  std::erase(parts, "");
  return text::join(parts, "\n");
}

draw::Picture MapReport::poster() const {
  Marks marks = marks_for(review_);
  marks.swaps = swaps_;
  Caption caption = caption_;
  if (!verdict_.empty()) caption.subheading = fmt::format("{}. {}.", verdict_, caption.subheading);
  if (start_vp_) caption.notes = {start_vp_line(*start_vp_), start_vp_->source};
  return draw_poster(review_.map, marks, caption);
}

std::string MapReport::pdf(const Printing& printing) const {
  Caption caption = caption_;
  if (!verdict_.empty()) caption.subheading = fmt::format("{}. {}", verdict_, caption.subheading);
  return print_board(review_.map, caption, start_vp_, printing);
}

}  // namespace hexwright::terra
