#include "core/base/Text.h"
#include "core/base/Encoding.h"
#include "tests/portable/Portable.h"

using namespace carom;
using namespace carom::test;
using namespace std::string_literals;

/// Each standard library has its own ways with numbers, and `char` is signed only on some systems.
int main()
{
    for (const auto& [text, value] : {std::pair("0.1", 0x1.999999999999ap-4),
                                      {"+2e3", 2000},
                                      {"-.5", -0.5},
                                      {"0e-999", 0},
                                      {"9007199254740993", 0x1p53}})
        require(parseNumber(text) == value, text + " is misread"s);
    for (const char* text : {"", " 1", "1,5", "0x10", "+-1", "inf", "nan", "1e999", "1e-999", "1e"})
        require(!parseNumber(text), text + " is taken for a number"s);
    require(numberText(0.1) == "0.1" && numberText(1e20) == "1e+20", "A number is miswritten");

    const std::string smile = "\xf0\x9f\x99\x82";
    const std::string wide = "\xff\xfe"
                             "a\0\r\0\n\0\x3d\xd8\x42\xde"s;
    require(toUtf8(U'\U0001f642') == smile, "UTF-8 is miswritten");
    require(decodeText(wide).value() == "a\n" + smile, "UTF-16 is misread");
    require(encodeLike(wide, "a\n" + smile) == wide, "UTF-16 is miswritten");
    // Too long a form, a surrogate, a stray byte, a cut, and half a unit.
    std::vector broken{"a\n\xc0\x80"s, "a\n\xed\xa0\x80"s, "a\n\x80"s, "a\n\xf0\x9f"s, "a\0\n\0b"s};
#ifndef __wasm__
    // Half a pair is found by an exception.
    broken.push_back("a\0\n\0\x3d\xd8"s);
#endif
    for (const std::string& bytes : broken) {
        const auto text = decodeText(bytes);
        require(!text && text.error().line == 2, "Broken text is not refused at its line");
    }
}
