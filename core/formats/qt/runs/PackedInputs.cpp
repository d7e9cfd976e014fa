#include "core/formats/qt/runs/PackedInputs.h"
#include "core/formats/qt/bytes/Deflate.h"

#include <QByteArray>
#include <cmath>
#include <utility>
#include <zlib.h>

namespace carom {
namespace {

constexpr double furthestSteps = 1e12;
constexpr int mostBytesATick = 7;

// A tick's number has the launch in its lowest bit. The rest is 0 for no target, or else 1 more
// than the difference to the last target in steps, with its sign in the lowest bit.
uint64_t codeOf(std::optional<int64_t> difference, bool launch)
{
    const uint64_t move = !difference       ? 0
                          : *difference < 0 ? -2 * *difference
                                            : 2 * *difference + 1;
    return 2 * move + (launch ? 1 : 0);
}

} // namespace

std::optional<std::string> packInputs(std::span<const Replay::Run> inputs, double step)
{
    QByteArray bytes;
    int64_t tick = 0;
    int64_t last = 0;
    for (const auto& [end, input] : inputs) {
        const double steps = input.target.value_or(0) / step;
        if (steps != std::floor(steps) || std::abs(steps) > furthestSteps)
            return std::nullopt;
        for (; tick < end; ++tick) {
            uint64_t code = codeOf(
                input.target ? std::optional(int64_t(steps) - std::exchange(last, int64_t(steps)))
                             : std::nullopt,
                input.launch);
            for (; code >= 128; code >>= 7U)
                bytes += char(code | 128U);
            bytes += char(code);
        }
    }
    return deflated(bytes).toBase64().toStdString();
}

std::optional<std::vector<Replay::Run>> unpackInputs(std::string_view text, double step,
                                                     int64_t ticks)
{
    const auto packed = QByteArray::fromBase64Encoding(
        QByteArray(text.data(), qsizetype(text.size())), QByteArray::AbortOnBase64DecodingErrors);
    std::vector<Bytef> bytes(size_t(ticks) * mostBytesATick + 1);
    uLongf size = bytes.size();
    if (!packed ||
        uncompress(bytes.data(), &size, reinterpret_cast<const Bytef*>(packed.decoded.constData()),
                   packed.decoded.size()) != Z_OK)
        return std::nullopt;

    std::vector<Replay::Run> inputs;
    int64_t tick = 0;
    int64_t last = 0;
    uint64_t code = 0;
    unsigned shift = 0;
    for (const Bytef byte : std::span(bytes).first(size)) {
        code |= uint64_t(byte & 127U) << shift;
        shift += 7;
        if (shift > 7 * mostBytesATick || std::abs(double(last)) > furthestSteps || tick == ticks)
            return std::nullopt;
        if (byte >= 128)
            continue;
        const auto move = int64_t(code >> 1U);
        last += move % 2 == 0 ? -move / 2 : move / 2;
        const Input input{move == 0 ? std::nullopt : std::optional(double(last) * step),
                          (code & 1U) != 0};
        if (inputs.empty() || inputs.back().input != input)
            inputs.push_back({0, input});
        inputs.back().end = ++tick;
        code = shift = 0;
    }
    return tick == ticks && shift == 0 ? std::optional(std::move(inputs)) : std::nullopt;
}

} // namespace carom
