#include "cli/qr_code.hpp"

#include <array>
#include <qrcodegen.hpp>

namespace hexwright::cli {

std::string qr_code_of(const std::string& link, bool in_colour) {
  constexpr int margin = 4;
  constexpr std::array light_halves{"█", "▄", "▀", " "};
  const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string lines;
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    if (in_colour) lines += "\x1b[97;40m";
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      lines += light_halves[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    lines += in_colour ? "\x1b[0m\n" : "\n";
  }
  return lines;
}

}  // namespace hexwright::cli
