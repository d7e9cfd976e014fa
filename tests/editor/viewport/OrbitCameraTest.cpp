#include "editor/viewport/OrbitCamera.h"
#include "editor/viewport/CameraInput.h"
#include "tests/support/TestRegistry.h"

#include <QLineF>
#include <QPointingDevice>
#include <QPolygonF>
#include <QWheelEvent>

using namespace carom;

namespace {

OrbitCamera cameraAt(OrbitCamera::Angles angles)
{
    OrbitCamera camera;
    camera.setViewSize({800, 600});
    camera.setSubject({{0, 0}, {28, 24}});
    camera.setAngles(angles);
    return camera;
}

bool near(QPointF a, QPointF b)
{
    return QLineF(a, b).length() < 1e-6;
}

} // namespace

class OrbitCameraTest : public QObject {
    Q_OBJECT

private slots:
    void seesFiftyDegrees()
    {
        const OrbitCamera camera = cameraAt(OrbitCamera::front);
        const double reach = camera.eye().z * 0.4663076581549986; // tan 25°
        QVERIFY(near(camera.pixelOf({14, 12 + reach, 0}), {400, 0}));
    }

    void itsMatrixAgreesWithItsPixels()
    {
        const OrbitCamera camera = cameraAt({50, 130});
        const glm::dvec4 clip = camera.viewProjection() * glm::dvec4(3, 20, 1, 1);
        QVERIFY(near(camera.pixelOf({3, 20, 1}),
                     {400 + 400 * clip.x / clip.w, 300 - 300 * clip.y / clip.w}));
    }

    void framesTheLevelFromAnywhere()
    {
        for (const double polar : {0, 34, 60, 88}) {
            for (const double azimuth : {0, 37, 90, 180, -120}) {
                const OrbitCamera camera = cameraAt({polar, azimuth});
                QPolygonF corners;
                for (const Vec2 corner : {Vec2(0, 0), Vec2(28, 0), Vec2(0, 24), Vec2(28, 24)})
                    corners << camera.pixelOf({corner, 0});
                const QRectF seen = corners.boundingRect();
                QVERIFY(QRectF(0, 0, 800, 600).contains(seen));
                QVERIFY(seen.width() > 720 || seen.height() > 540);
            }
        }
    }

    void thePaddleStaysUnderThePointerFromAnywhere()
    {
        for (const double polar : {0, 34, 60, 80, 88}) {
            for (const double azimuth : {0, 37, 60, 135, 180, -120}) {
                const OrbitCamera camera = cameraAt({polar, azimuth});
                for (const double x : {2, 14, 26})
                    QVERIFY(std::abs(camera.fieldPoint(camera.pixelOf({x, 1.5, 0}), 1.5).x - x) <
                            1e-6);
            }
        }
    }

    void aPointerAboveTheHorizonStillSteers()
    {
        for (const double azimuth : {0, 89, 180}) {
            const OrbitCamera camera = cameraAt({88, azimuth});
            const double left = camera.fieldPoint({300, 280}, 1.5).x;
            const double right = camera.fieldPoint({500, 280}, 1.5).x;
            QVERIFY(std::isfinite(left) && std::isfinite(right));
            QVERIFY(std::abs(right - left) > 1);
        }
    }

    void staysAboveTheField()
    {
        OrbitCamera camera = cameraAt(OrbitCamera::angled);
        camera.orbit(500, 0);
        QVERIFY(camera.eye().z > 0);
        camera.orbit(-1000, 0);
        QCOMPARE(camera.angles().polar, 0.0);
    }

    void zoomAndPanHoldOnToTheField()
    {
        OrbitCamera camera = cameraAt({40, 25});
        const QPointF pointer = camera.pixelOf({5, 20, 0});
        camera.zoom(3, pointer);
        QVERIFY(near(camera.pixelOf({5, 20, 0}), pointer));

        camera = cameraAt({0, 70});
        const QPointF before = camera.pixelOf({5, 20, 0});
        camera.pan({30, -40});
        QVERIFY(near(camera.pixelOf({5, 20, 0}), before + QPointF(30, -40)));
    }

    void aTouchpadTurnsAndAWheelZooms()
    {
        const QPointingDevice pad("pad", 1, QInputDevice::DeviceType::TouchPad,
                                  QPointingDevice::PointerType::Finger, {}, 2, 0);
        OrbitCamera camera = cameraAt(OrbitCamera::front);
        CameraInput input(camera);
        const double height = camera.eye().z;
        QWheelEvent slide({400, 300}, {}, {40, 0}, {80, 0}, {}, {}, Qt::ScrollUpdate, false,
                          Qt::MouseEventNotSynthesized, &pad);
        input.handle(slide);
        QVERIFY(camera.angles().azimuth != 0);
        QCOMPARE(camera.eye().z, height);

        QWheelEvent notch({400, 300}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        input.handle(notch);
        QVERIFY(camera.eye().z < height);
    }
};

CAROM_TEST(OrbitCameraTest)
#include "OrbitCameraTest.moc"
