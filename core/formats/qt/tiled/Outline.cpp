#include "core/formats/qt/tiled/Outline.h"

#include "core/base/Text.h"

#include <QTransform>

namespace carom::tiled {
namespace {

enum Index : size_t { X, Y, Width, Height, Rotation, FirstPoint };

std::optional<std::vector<double>> numbersIn(const std::string& text)
{
    std::vector<double> numbers;
    const QByteArray words = QByteArray::fromStdString(text).replace(',', ' ').simplified();
    if (words.isEmpty())
        return numbers;
    for (const QByteArray& word : words.split(' ')) {
        const auto number = parseNumber(word.toStdString());
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

Scale::Scale(const Settings& settings, QSizeF tile)
    : m_corner(settings.grid.offsetLeft - settings.grid.padding / 2,
               settings.field.height - settings.grid.offsetTop + settings.grid.padding / 2),
      m_pixelsPerUnit(tile.width() / (settings.grid.brickWidth + settings.grid.padding),
                      -tile.height() / (settings.grid.brickHeight + settings.grid.padding))
{
}

QPointF Scale::pixelOf(Vec2 place) const
{
    const Vec2 pixel = (place - m_corner) * m_pixelsPerUnit;
    return {pixel.x, pixel.y};
}

Vec2 Scale::placeOf(QPointF pixel) const
{
    return m_corner + Vec2(pixel.x(), pixel.y()) / m_pixelsPerUnit;
}

Outline::Outline(const MapNode& object)
{
    for (const char* key : {"x", "y", "width", "height", "rotation"})
        m_numbers.push_back(object.number(key));
    const MapNode* line = object.child(object.child("polygon") ? "polygon" : "polyline");
    if (!line)
        return;
    m_closed = line->name == "polygon";
    const std::string text = line->string("points");
    // A floater's line starts with one more, at its place.
    line->expectWithin({limits::pathPoints.most + 1, limits::pathPoints.complaint},
                       std::ranges::count(text, ','));
    const auto points = numbersIn(text);
    if (!points || points->size() % 2 != 0)
        line->refuse("bad-path", {CAROM_TR("\"%1\" is not a list of points"), {excerpt(text)}});
    m_numbers.insert(m_numbers.end(), points->begin(), points->end());
}

std::optional<Outline> Outline::parse(const std::string& text)
{
    Outline outline;
    outline.m_numbers = numbersIn(text).value_or(outline.m_numbers);
    const size_t count = outline.m_numbers.size();
    if (count < FirstPoint || (count - FirstPoint) % 2 != 0)
        return std::nullopt;
    return outline;
}

std::string Outline::text() const
{
    std::string all;
    for (const double number : m_numbers)
        all += (all.empty() ? "" : " ") + numberText(number);
    return all;
}

Outline Outline::snappedTo(const Outline& drawn) const
{
    // TMX keeps six significant digits.
    constexpr double rounding = 6e-6;
    Outline snapped = *this;
    for (size_t index = 0; index < std::min(m_numbers.size(), drawn.m_numbers.size()); ++index) {
        const double before = drawn.m_numbers[index];
        if (qAbs(m_numbers[index] - before) <= rounding * std::max(qAbs(before), 1.0))
            snapped.m_numbers[index] = before;
    }
    return snapped;
}

bool Outline::isLine() const
{
    return m_numbers.size() > FirstPoint;
}

QPolygonF Outline::ownPoints() const
{
    QPolygonF points;
    for (size_t index = FirstPoint; index < m_numbers.size(); index += 2)
        points.emplace_back(m_numbers[index], m_numbers[index + 1]);
    return points;
}

QPolygonF Outline::placed(QPolygonF points) const
{
    const QTransform turn = QTransform().rotate(m_numbers[Rotation]);
    for (QPointF& point : points)
        point = QPointF(m_numbers[X], m_numbers[Y]) + turn.map(point);
    return points;
}

QRectF Outline::bounds() const
{
    const QRectF box(0, 0, m_numbers[Width], m_numbers[Height]);
    if (!isLine() && m_numbers[Rotation] == 0)
        return box.translated(m_numbers[X], m_numbers[Y]).normalized();
    constexpr double utmost = 2e9;
    return placed(isLine() ? ownPoints() : QPolygonF(box)).boundingRect() &
           QRectF(-utmost, -utmost, 2 * utmost, 2 * utmost);
}

std::vector<Vec2> Outline::places(const Scale& scale, QPointF offset) const
{
    const double width = m_numbers[Width];
    const double height = m_numbers[Height];
    const QPolygonF middles(
        {{0, height / 2}, {width / 2, 0}, {width / 2, height}, {width, height / 2}});
    std::vector<Vec2> all;
    for (const QPointF point : placed(isLine() ? ownPoints() : middles))
        all.push_back(scale.placeOf(offset + point));
    return all;
}

} // namespace carom::tiled
