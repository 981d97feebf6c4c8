use a2a::{Message, Part, Role, SendMessageRequest};
use a2a_client::A2AClientFactory;
use a2a_client::agent_card::AgentCardResolver;
use futures::TryStreamExt;
use serde::Deserialize;
use serde_json::json;

use crate::Reply;

#[derive(Deserialize)]
pub struct Read {
    url: String,
}

pub async fn read(Read { url }: Read) -> Reply {
    let card = AgentCardResolver::new(None).resolve(&url).await?;
    let factory = A2AClientFactory::builder().build();
    let (_, chosen) = factory.create_from_card_with_interface(&card).await?;
    let schemes: Vec<_> = card.security_schemes.iter().flat_map(|schemes| schemes.keys()).collect();
    let requirements: Vec<Vec<_>> =
        card.security_requirements.iter().flatten().map(|requirement| requirement.keys().collect()).collect();
    Ok(json!({
        "url": chosen.url,
        "binding": chosen.protocol_binding,
        "listed": chosen.protocol_version,
        "speaks": a2a::VERSION,
        "schemes": schemes,
        "requirements": requirements,
    }))
}

#[derive(Deserialize)]
pub struct Call {
    url: String,
    text: String,
    #[serde(default)]
    plain: bool,
}

pub async fn call(Call { url, text, plain }: Call) -> Reply {
    let card = AgentCardResolver::new(None).resolve(&url).await?;
    let client = A2AClientFactory::builder().build().create_from_card(&card).await?;
    let message = Message::new(Role::User, vec![Part::text(text)]);
    let request = SendMessageRequest { message, configuration: None, metadata: None, tenant: None };
    // Unlike the others, this SDK leaves it to its caller to look at the flag.
    if plain || card.capabilities.streaming != Some(true) {
        return Ok(json!({ "replies": [client.send_message(&request).await?] }));
    }
    let replies: Vec<_> = client.send_streaming_message(&request).await?.try_collect().await?;
    Ok(json!({ "replies": replies }))
}
