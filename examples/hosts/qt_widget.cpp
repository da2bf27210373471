// A QOpenGLWidget among other widgets. Qt owns the GL context, and has the widget draw into a
// framebuffer that is not 0; ringfx uses whichever is bound.
#include <QApplication>
#include <QElapsedTimer>
#include <QMatrix4x4>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPainter>
#include <QShortcut>
#include <QSlider>
#include <QVBoxLayout>
#include <ringfx/ringfx.h>

#include <algorithm>

namespace {

class SnowWidget : public QOpenGLWidget {
  public:
    ~SnowWidget() override {
        makeCurrent();
        ringfx_world_destroy(world_);
        ringfx_context_destroy(context_);
        doneCurrent();
    }

    void set_wind(int speed) {
        const float velocity[3] = {static_cast<float>(speed), 0, 0};
        ringfx_world_set_wind(world_, velocity);
    }

  protected:
    void initializeGL() override {
        ringfx_context_desc host{};
        host.load = [](const char *name) {
            return QOpenGLContext::currentContext()->getProcAddress(name);
        };
        host.log.write = [](void *, const char *message) { qWarning("%s", message); };
        ringfx_world_desc desc{};
        desc.capacity = 8192;
        working_ = !ringfx_context_create(&host, &context_) &&
                   !ringfx_world_create(context_, &desc, &world_) && start_snow();
        clock_.start();
    }

    void paintGL() override {
        QMatrix4x4 camera, projection;
        camera.lookAt({0, 0, 9}, {0, 0, 0}, {0, 1, 0});
        projection.perspective(45, static_cast<float>(width()) / static_cast<float>(height()), 0.1F,
                               100);
        ringfx_view view{};
        view.view = camera.constData();
        view.projection = projection.constData();
        const float dt = std::min(static_cast<float>(clock_.restart()) / 1000, 0.1F);

        context()->functions()->glClearColor(0.03F, 0.06F, 0.2F, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        working_ =
            working_ && !ringfx_world_update(world_, dt) && !ringfx_world_draw(world_, &view);
        if (!working_)
            QCoreApplication::exit(1);

        // Qt's own GL painting goes on in the same context.
        QPainter painter(this);
        painter.fillRect(10, 10, 220, 30, Qt::darkRed);
        painter.setPen(Qt::white);
        painter.drawText(10, 10, 220, 30, Qt::AlignCenter, "The slider sets the wind");
        update();
    }

  private:
    bool start_snow() {
        ringfx_layer_desc layer{};
        layer.spawn.rate = 600;
        layer.prewarm = 8;
        layer.offset[1] = 5;
        layer.shape.type = RINGFX_SHAPE_BOX;
        layer.shape.size[0] = 16;
        layer.shape.size[2] = 6;
        layer.lifetime = {8, 8};
        layer.gravity[1] = -1.5F;
        layer.wind = 1;
        layer.noise.strength = 0.3F;
        layer.size = {0.04F, 0.1F};
        layer.blend = RINGFX_BLEND_ALPHA;
        const ringfx_effect_desc effect{"snow", &layer, 1};
        ringfx_emitter_desc desc{};
        ringfx_emitter emitter;
        return !ringfx_effect_create(world_, &effect, &desc.effect) &&
               !ringfx_emitter_create(world_, &desc, &emitter);
    }

    ringfx_context *context_ = nullptr;
    ringfx_world *world_ = nullptr;
    bool working_ = false;
    QElapsedTimer clock_;
};

} // namespace

int main(int argc, char **argv) {
    QSurfaceFormat format;
    format.setVersion(4, 5);
    format.setProfile(QSurfaceFormat::CompatibilityProfile);
    QSurfaceFormat::setDefaultFormat(format);
    const QApplication application(argc, argv);

    QWidget window;
    QVBoxLayout layout(&window);
    SnowWidget snow;
    QSlider wind(Qt::Horizontal);
    QShortcut escape(Qt::Key_Escape, &window);
    wind.setRange(-5, 5);
    layout.addWidget(&snow);
    layout.addWidget(&wind);
    QObject::connect(&wind, &QSlider::valueChanged, &snow, &SnowWidget::set_wind);
    QObject::connect(&escape, &QShortcut::activated, &window, &QWidget::close);
    window.setWindowTitle("Snow");
    window.resize(800, 600);
    window.show();
    return QApplication::exec();
}
