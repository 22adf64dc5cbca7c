// The results of Dorfromantik's operations, and their members. A game that one points to lasts
// until the next request.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/api/members.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/show/report.hpp"

namespace hexwright::api::dorf_api {

struct StepPicture {
  std::string look;
  std::string close_up;
};

struct Suggestion {
  const dorf::Game* game = nullptr;
  dorf::Question question;
  dorf::Advice advice;
  dorf::ReportStyle style;
  std::optional<std::vector<StepPicture>> pictures;
};

struct Scorecard {
  const dorf::Game* game = nullptr;
  std::vector<dorf::Hole> holes;
  dorf::Forecast forecast;
  dorf::ReportStyle style;
  std::size_t rows = 0;  ///< Of each list in JSON.
};

struct Conversion {
  const dorf::Game* game = nullptr;
  std::optional<std::string> board_file;
};

struct GameReview {
  const dorf::Game* game = nullptr;
  dorf::Policy policy{};
  dorf::Review review;
};

struct JudgedMove {
  dorf::Step step;
  dorf::DorfperfektScore score;
  bool is_near_preplaced = false;
};

struct Inspection {
  dorf::Axial at;
  std::optional<dorf::Tile> tile;
  std::string directions;
  std::optional<dorf::GroupOutline> group;
  std::optional<std::string> objection;
  std::optional<JudgedMove> move;
  StepPicture picture;
};

struct EditedFile {
  dorf::Game game;
  std::string text;
  std::optional<dorf::Axial> at;  ///< Where it changed, if on the board.
  std::vector<dorf::QuestChange> ended;
};

void suggestion_members(Members<Suggestion> m);
void scorecard_members(Members<Scorecard> m);
void conversion_members(Members<Conversion> m);
void review_members(Members<GameReview> m);
void inspection_members(Members<Inspection> m);
void edited_members(Members<EditedFile> m);

}  // namespace hexwright::api::dorf_api
