#include "tests/benchmarks/probe/UsualWay.h"

#include <QAspectEngine>
#include <QCamera>
#include <QCoreAspect>
#include <QCuboidMesh>
#include <QForwardRenderer>
#include <QPhongMaterial>
#include <QPlaneMesh>
#include <QRenderAspect>
#include <QRenderSettings>
#include <QWindow>
#include <Qt3DCore/QTransform>

namespace carom::test {
namespace {

void addPhongEntity(Qt3DCore::QEntity* root, Qt3DCore::QComponent* mesh,
                    Qt3DCore::QTransform* place, const QColor& color)
{
    auto* material = new Qt3DExtras::QPhongMaterial;
    material->setDiffuse(color);
    auto* entity = new Qt3DCore::QEntity(root);
    entity->addComponent(mesh);
    entity->addComponent(place);
    entity->addComponent(material);
}

} // namespace

std::function<void()> showTheUsualWay(QWindow& window, const Game& level, bool withGround)
{
    auto* root = new Qt3DCore::QEntity;
    const Lattice& lattice = level.bricks().lattice();
    auto* mesh = new Qt3DExtras::QCuboidMesh(root);
    const Vec2 size = lattice.brickBox({}).size();
    mesh->setXExtent(float(size.x));
    mesh->setYExtent(float(size.y));
    for (int index = 0; index < lattice.rows() * lattice.columns(); ++index) {
        const Cell cell{index % lattice.columns(), index / lattice.columns()};
        const Vec2 centre = lattice.brickBox(cell).centre();
        auto* place = new Qt3DCore::QTransform;
        place->setTranslation(QVector3D(centre.x, centre.y, 0));
        addPhongEntity(root, mesh, place, QColor::fromHsv(cell.row * 9 % 360, 200, 230));
    }

    const QVector3D middle(level.settings().field.width / 2, level.settings().field.height / 2, 0);
    if (withGround) {
        auto* plane = new Qt3DExtras::QPlaneMesh;
        plane->setWidth(2 * middle.x());
        plane->setHeight(2 * middle.y());
        auto* place = new Qt3DCore::QTransform;
        place->setRotationX(90);
        place->setTranslation(middle - QVector3D(0, 0, 0.5));
        addPhongEntity(root, plane, place, Qt::darkBlue);
    }
    auto* camera = new Qt3DRender::QCamera(root);
    camera->lens()->setPerspectiveProjection(45, 16.0F / 9, 1, 2000);
    camera->setViewCenter(middle);
    camera->setPosition(middle + QVector3D(0, 0, 2.8F * middle.y()));
    auto* renderer = new Qt3DExtras::QForwardRenderer;
    renderer->setSurface(&window);
    renderer->setCamera(camera);
    auto* settings = new Qt3DRender::QRenderSettings;
    settings->setActiveFrameGraph(renderer);
    root->addComponent(settings);

    auto* engine = new Qt3DCore::QAspectEngine;
    engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine->registerAspect(new Qt3DCore::QCoreAspect);
    engine->registerAspect(new Qt3DRender::QRenderAspect);
    engine->setRootEntity(Qt3DCore::QEntityPtr(root));
    return [engine, camera] {
        camera->panAboutViewCenter(0.1F);
        engine->processFrame();
    };
}

} // namespace carom::test
