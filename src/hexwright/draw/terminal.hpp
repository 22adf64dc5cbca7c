// Boards and tables as terminal text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/draw/picture.hpp"

namespace hexwright::draw {

enum class Terminal : std::uint8_t { plain, coloured };

struct Pen {
  Colour text;  ///< If `none` on a background, whatever reads best there.
  Colour background;
  bool bold = false;

  friend bool operator==(const Pen&, const Pen&) = default;
};

/// `text` in the pen's colours, where the terminal shows them.
std::string paint(std::string_view text, const Pen& pen, Terminal terminal);

/// A sheet of characters that grows to hold what is written on it.
class TextSheet {
 public:
  /// Rows and columns count from 0. Each UTF-8 character takes one column.
  void write(int row, int column, std::string_view text, const Pen& pen = {});

  [[nodiscard]] std::string render(Terminal terminal) const;

 private:
  struct Cell {
    std::string character = " ";
    Pen pen;
  };
  std::vector<std::vector<Cell>> rows_;
};

/// Rows in aligned columns. `alignment` has an 'l' or an 'r' for each column; the last repeats.
std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         std::string_view alignment = "lr");

}  // namespace hexwright::draw
