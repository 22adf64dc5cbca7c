#include "hexwright/draw/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hexwright::draw {
namespace {

constexpr bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

std::size_t columns_of(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_character));
}

/// The nearest colour in the 6 x 6 x 6 cube of 256-colour terminals, which more of them show than
/// 24-bit colour.
int palette_index(Colour colour) {
  const auto level = [](int channel) {
    if (channel < 48) return 0;
    return channel < 115 ? 1 : (channel - 35) / 40;
  };
  return 16 + 36 * level(colour.red()) + 6 * level(colour.green()) + level(colour.blue());
}

void end_line(std::string& out) {
  out.erase(out.find_last_not_of(' ') + 1);
  out += '\n';
}

}  // namespace

std::string paint(std::string_view text, const Pen& pen, Terminal terminal) {
  if (terminal == Terminal::plain || pen == Pen{}) return std::string(text);
  std::string codes = pen.bold ? "1" : "22";
  Colour foreground = pen.text;
  if (pen.background.kind == Colour::Kind::rgb) {
    codes += fmt::format(";48;5;{}", palette_index(pen.background));
    if (foreground == none) foreground = readable_on(pen.background);
  }
  if (foreground.kind == Colour::Kind::rgb) {
    codes += fmt::format(";38;5;{}", palette_index(foreground));
  }
  return fmt::format("\x1b[{}m{}\x1b[0m", codes, text);
}

void TextSheet::write(int row, int column, std::string_view text, const Pen& pen) {
  if (rows_.size() <= static_cast<std::size_t>(row)) rows_.resize(row + 1);
  auto& cells = rows_[row];
  cells.resize(std::max(cells.size(), column + columns_of(text)));
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && !starts_character(text[length])) ++length;
    if (starts_character(text[0])) cells[column++] = {std::string(text.substr(0, length)), pen};
    text.remove_prefix(length);
  }
}

std::string TextSheet::render(Terminal terminal) const {
  std::string out;
  for (const auto& cells : rows_) {
    for (std::size_t i = 0; i < cells.size();) {
      const Pen& pen = cells[i].pen;
      std::string run;
      for (; i < cells.size() && cells[i].pen == pen; ++i) run += cells[i].character;
      out += paint(run, pen, terminal);
    }
    end_line(out);
  }
  return out;
}

std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         std::string_view alignment) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], columns_of(row[i]));
    }
  }
  std::string out;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - columns_of(row[i]), ' ');
      const bool right = alignment[std::min(i, alignment.size() - 1)] == 'r';
      out += (right ? padding + row[i] : row[i] + padding) + "  ";
    }
    end_line(out);
  }
  return out;
}

}  // namespace hexwright::draw
