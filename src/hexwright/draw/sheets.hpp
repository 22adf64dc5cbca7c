// A picture that is larger than a printer's paper, as sheets to cut and join.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/core/enum_array.hpp"
#include "hexwright/draw/pdf.hpp"

namespace hexwright::draw {

enum class Paper : std::uint8_t { a4, letter, one_sheet };
inline constexpr EnumArray<Paper, std::string_view, 3> paper_names{{"a4", "letter", "one-sheet"}};

/// For a copy shop: `picture`, which has its `mm_per_unit`, on the smallest of A3 to A0 that holds
/// it, with `foot` in small print under it.
std::string one_sheet_pdf(const Picture& picture, const Picture& foot);

/// Each sheet is cut along its left and top edges, and laid on a strip that its neighbours repeat.
class Sheets {
 public:
  /// `picture` has its `mm_per_unit`. The paper is A4 or Letter, and is turned if that takes fewer
  /// sheets.
  Sheets(Picture picture, Paper paper);

  [[nodiscard]] int count() const { return across_.sheets * down_.sheets; }

  /// The picture's `sketch`, small, with the outline and number of each sheet.
  [[nodiscard]] Picture overview(const Picture& sketch, double width) const;

  /// How to print and join them, in sentences.
  [[nodiscard]] std::vector<std::string> instructions() const;

  /// `cover` is made to fit the first page.
  [[nodiscard]] std::string to_pdf(const Picture& cover) const;

 private:
  /// One direction of the picture, in mm.
  struct Division {
    double paper = 0;
    int sheets = 1;
    double step = 0;    ///< From one sheet's start to the next one's.
    double length = 0;  ///< Of the picture.

    Division() = default;
    Division(double picture, double paper_length, double margins);

    [[nodiscard]] bool is_last(int sheet) const { return sheet + 1 == sheets; }
    [[nodiscard]] double shown_on(int sheet) const;
  };

  [[nodiscard]] Page sheet(int column, int row) const;

  Picture picture_;
  Paper paper_;
  Division across_;
  Division down_;
};

}  // namespace hexwright::draw
