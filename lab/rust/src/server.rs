use std::sync::Arc;
use std::time::Duration;

use a2a::{A2AError, AgentCard, StreamResponse};
use a2a_server::agent_card::agent_card_router;
use a2a_server::jsonrpc::jsonrpc_router;
use a2a_server::rest::rest_router;
use a2a_server::{
    AgentExecutor, DefaultRequestHandler, ExecutorContext, InMemoryPushConfigStore, InMemoryTaskStore, StaticAgentCard,
};
use futures::stream::{self, BoxStream, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpListener;

use crate::Reply;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AgentOptions {
    card: String,
    public_card: String,
    steps: Vec<Step>,
    #[serde(default)]
    push: bool,
    #[serde(default)]
    extended: bool,
}

pub async fn serve(options: AgentOptions) -> Reply {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?);
    let parse = |text: &str| serde_json::from_str::<AgentCard>(&text.replace("$BASE", &url));
    let card = parse(&options.card)?;

    let mut handler = DefaultRequestHandler::new(Executor(options.steps), InMemoryTaskStore::new());
    if options.push {
        handler = handler.with_push_config_store(InMemoryPushConfigStore::new());
    }
    if options.extended {
        handler = handler.with_extended_agent_card(card.clone());
    }
    let handler = Arc::new(handler.with_capabilities(card.capabilities));
    let routes = agent_card_router(Arc::new(StaticAgentCard::new(parse(&options.public_card)?)))
        .nest("/rpc", jsonrpc_router(handler.clone()))
        .nest("/rest", rest_router(handler));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(json!({ "url": url }))
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    Wait(u64),
    Raise(String),
    Event(String),
}

struct Executor(Vec<Step>);

type Event = Result<StreamResponse, A2AError>;

impl AgentExecutor for Executor {
    fn execute(&self, task: ExecutorContext) -> BoxStream<'static, Event> {
        let task = Arc::new(task);
        stream::iter(self.0.clone()).filter_map(move |step| take_step(step, task.clone())).boxed()
    }

    fn cancel(&self, _: ExecutorContext) -> BoxStream<'static, Event> {
        stream::empty().boxed()
    }
}

async fn take_step(step: Step, task: Arc<ExecutorContext>) -> Option<Event> {
    match step {
        Step::Wait(milliseconds) => {
            tokio::time::sleep(Duration::from_millis(milliseconds)).await;
            None
        }
        Step::Raise(cause) => Some(Err(A2AError::internal(cause))),
        Step::Event(template) => Some(parse_event(&template, &task)),
    }
}

fn parse_event(template: &str, task: &ExecutorContext) -> Event {
    let text = task.message.as_ref().and_then(|message| message.parts.first()?.as_text());
    let quoted = json!(text.unwrap_or_default()).to_string();
    let event = template
        .replace("$TASK", &task.task_id)
        .replace("$CONTEXT", &task.context_id)
        .replace("$NOW", &chrono::Utc::now().to_rfc3339())
        .replace("$TEXT", &quoted[1..quoted.len() - 1]);
    serde_json::from_str(&event).map_err(|error| A2AError::internal(error.to_string()))
}
